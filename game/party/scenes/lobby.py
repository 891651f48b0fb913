"""Where people join: before the first round, and again between rounds."""

from dataclasses import replace
from functools import partial

from game.core import layouts
from game.core.language import _, ngettext
from game.core.match import MAX_SEATS, SECOND, Seat
from game.core.mode import Choice
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, PadChanged, Press, click_of
from game.party import keys, playlist
from game.party.party import FEWEST, Party, Player
from game.party.scenes import guests
from game.party.scenes.playlist_page import PlaylistPage
from game.ui import parts, theme
from game.ui.dialog import Dialog
from game.ui.kit import Kit
from game.ui.menu import DIRECTIONS, Widget
from game.ui.screen import Page
from game.ui.seat_editor import SeatEditor, role_of
from game.ui.tween import SETTLED, Tween, overshoot
from game.ui.widgets import Button, Chooser, Spot

_NOTE = Box(100, 124, 1720, 56)
_SLOTS = [box for row in Box(100, 196, 1720, 660).rows(2, 24) for box in row.columns(4, 24)]
_BUTTONS = Box(100, 888, 1720, 96)
_DEAF_NS = SECOND  # a second jab at A, to make sure of having joined, must not start the party


class Lobby(Page):
    """It changes the party in place. Before the first round, its outcome is True to start."""

    def __init__(self, kit: Kit, party: Party) -> None:
        super().__init__(kit)
        self.party = party
        self.complaint = ""
        self._hops: dict[Player, Tween] = {}
        self._joined_ns: dict[int | None, int] = {}  # by pad
        self._own_playlist: list[playlist.Round] = []
        for player, control in zip(party.players, keys.own_controls(self.seats, kit.keys), strict=True):
            player.seat = replace(player.seat, control=control)

    @property
    def seats(self) -> list[Seat]:
        return [player.seat for player in self.party.players]

    @property
    def full(self) -> bool:
        return len(self.party.players) == MAX_SEATS

    def heading(self) -> str:
        return _("A full house!") if self.full else _("Press a key to join!")

    def build(self) -> None:
        self.ambient_fps = 0 if self.full or self.kit.settings.reduced_motion else 12
        widgets: list[Widget] = []
        for index, (player, box) in enumerate(zip(self.party.players, _SLOTS, strict=False)):
            hint = _("Change the name, the animal or the handicap.")
            edit, paint = partial(self._edit, player), partial(self._paint_player, player)
            widgets.append(Spot(box, edit, paint, key=("seat", index), hint=hint))
        if not self.full:
            box = _SLOTS[len(self.party.players)]
            widgets.append(Spot(box, self._join_unkeyed, self._paint_invitation, key="join"))
        if self.party.played:
            bot, go = _BUTTONS.columns(2, 24, 412)
            widgets.append(Button(go, _("Done"), self.finish, "check", key="go", primary=True))
        else:
            length, build, bot, go = _BUTTONS.columns(4, 24)
            widgets.append(self._lengths(length))
            hint = _("Choose every round yourself.")
            widgets.append(Button(build, _("Playlist"), self._build_playlist, "book", hint=hint))
            widgets.append(Button(go, _("Start"), self._start, "play", key="go", primary=True))
        widgets.append(Button(bot, _("Add a bot"), self._add_bot, "plus", key="bot", enabled=not self.full))
        keep = self.menu.focused and not (self.full and self.menu.focused.key in ("bot", "join"))
        self.menu.set(widgets, None if keep else "go")

    def _lengths(self, box: Box) -> Chooser:
        choices = [
            Choice(playlist.usual(rounds), _("{count} minutes").format(count=minutes))
            for minutes, rounds in playlist.LENGTHS.items()
        ]
        if all(choice.value != self.party.playlist for choice in choices):
            self._own_playlist = self.party.playlist
        if count := len(self._own_playlist):
            label = ngettext("{count} round", "{count} rounds", count).format(count=count)
            choices.append(Choice(self._own_playlist, label))
        hint = _("About how long the party lasts.")
        chooser = Chooser(box, "", choices, self.party.playlist, self._set_playlist, key="length", hint=hint)
        chooser.listed = False
        return chooser

    def _set_playlist(self, rounds: list[playlist.Round] | None) -> None:
        if rounds:
            self.party.playlist = rounds

    def _build_playlist(self) -> None:
        own = self.party.playlist if self.party.playlist == self._own_playlist else []
        self.push(PlaylistPage(self.kit, own), self._set_playlist)

    def handle(self, given: Input) -> None:
        if isinstance(given, Press | PadChanged) or click_of(given):
            self.complaint = ""
            self.redraw()
        if not (isinstance(given, Press) and (self._on_pad if given.on_pad else self._on_key)(given)):
            super().handle(given)

    def _on_key(self, press: Press) -> bool:
        owner = next((each for each in self.party.players if each.seat.control == press.control), None)
        label = self.kit.label(press.control)
        if owner:
            self._own_press(owner, 1)
        elif keys.can_be_own(press.control):
            self._join(press.control)
        elif press.command in (*DIRECTIONS, "accept", "back") and label != "Space":
            return False
        else:
            self._refuse(_("{key} is needed for other things. Join with a letter key.").format(key=label))
        return True

    def _on_pad(self, press: Press) -> bool:
        pad = layouts.pad_of(press.control)
        owner = next((each for each in self.party.players if layouts.pad_of(each.seat.control) == pad), None)
        if owner is None:
            if press.command == "back" or self.full or pad is None:
                return False
            self._joined_ns[pad] = press.t_ns
            self._join(layouts.button(pad, "a"))
        elif press.command in ("previous", "next", "erase", "other"):
            self._own_press(owner, -1 if press.command == "previous" else 1)
        elif press.command == "back" and not self.party.played:
            self.party.players.remove(owner)
            self.sound("back")
            self.build()
        elif press.command == "pause":
            (self.finish if self.party.played else self._start)()
        else:
            return press.command == "accept" and press.t_ns < self._joined_ns.get(pad, 0) + _DEAF_NS
        return True

    def _refuse(self, complaint: str) -> None:
        self.complaint = complaint
        self.sound("refuse")

    def _join(self, control: str) -> None:
        if self.full:
            self._refuse(_("All eight seats are taken."))
        else:
            self._seat(guests.person(self.kit.settings, self.seats, control))

    def _join_unkeyed(self) -> None:
        self._join(keys.spare_key(self.seats, self.kit.keys))

    def _add_bot(self) -> None:
        self._seat(guests.bot(self.seats))

    def _seat(self, seat: Seat) -> None:
        self.party.join(seat)
        self._hop(self.party.players[-1])
        self.sound("join")
        self.build()

    def _own_press(self, player: Player, step: int) -> None:
        if self.party.played:
            player.resting = not player.resting
        else:
            player.seat = guests.next_avatar(self.kit.settings, player.seat, self._others(player), step)
        self._hop(player)

    def _hop(self, player: Player) -> None:
        self._hops[player] = self.tween(0.35, ease=overshoot)
        self.sound(f"voice{player.seat.avatar}")

    def _others(self, player: Player) -> list[Seat]:
        return [each.seat for each in self.party.players if each is not player]

    def _edit(self, player: Player) -> None:
        def edited(seat: Seat | None) -> None:
            if seat is None:
                self.party.players.remove(player)
            elif seat.bot or seat.control:
                player.seat = seat
            else:
                player.seat = replace(seat, control=keys.spare_key(others, self.kit.keys))

        def chosen(wish: str | None) -> None:
            if wish == "rest":
                self._own_press(player, 1)
            elif wish == "edit":
                self.push(SeatEditor(self.kit, player.seat, others, True, removable), edited)

        others = self._others(player)
        removable = not self.party.played or len(others) >= FEWEST
        if self.party.played:
            rest = _("Come back") if player.resting else _("Sit out")
            choices = [Choice("rest", rest), Choice("edit", _("Change"))]
            self.push(Dialog(self.kit, player.seat.name, "", choices), chosen)
        else:
            chosen("edit")

    def _start(self) -> None:
        if not self.party.players:
            self._refuse(_("Nobody has joined yet. Press a letter key, or a button on a pad."))
            return
        if len(self.party.players) < FEWEST:
            self._add_bot()
        order = keys.as_they_sit(self.seats, self.kit.keys)
        self.party.players = [self.party.players[index] for index in order]
        self.finish(True)

    def exit(self) -> None:
        guests.remember(self.kit.settings, self.seats)
        self.kit.store.save_settings()

    def _note(self) -> str:
        if self.party.played and len(self.party.at_table()) < FEWEST:
            return _("A round needs two players. Press your key to come back, or add a bot.")
        if self.menu.focused and self.menu.focused.hint:
            return self.menu.focused.hint
        if self.party.played:
            return _("Press your own key (X on a pad) to sit out, or to come back.")
        if any(not seat.bot for seat in self.seats):
            return _("Press your key again (X on a pad) for another animal.")
        return _("Everyone picks a letter key of their own, or a pad.")

    def paint(self, canvas: Canvas) -> None:
        colour = theme.BAD if self.complaint else theme.PAPER
        canvas.text(self.complaint or self._note(), _NOTE, 38, colour, outline=theme.NIGHT)
        for box in _SLOTS[len(self.party.players) + 1 :]:
            canvas.panel(box, theme.NIGHT, 36, border=theme.EDGE, width=3, alpha=0.55)
            canvas.art("icons/question", Box.around(box.centre, 90), theme.RAISED)

    def _paint_invitation(self, canvas: Canvas, box: Box, focused: bool) -> None:
        canvas.panel(
            box, theme.PANEL, 36, border=theme.GOLD if focused else theme.EDGE, width=8 if focused else 4
        )
        canvas.art("title/host", Box.around((box.centre[0], box.y + 116 + 7 * self.sway(2.4)), 200))
        canvas.art("icons/keyboard", Box(box.x + 30, box.y + 90, 64, 64), theme.MUTED)
        canvas.art("icons/pad", Box(box.right - 94, box.y + 90, 64, 64), theme.MUTED)
        canvas.text(
            _("Room for you!"), Box(box.x + 16, box.y + 226, box.w - 32, 72), 42, theme.GOLD, bold=True
        )

    def _paint_player(self, player: Player, canvas: Canvas, box: Box, focused: bool) -> None:
        seat, pad = player.seat, layouts.pad_of(player.seat.control)
        colour = theme.MUTED if player.resting else parts.colour_of(seat)
        if focused:
            canvas.panel(box.inset(-10), theme.GOLD, 46)
        canvas.panel(box, theme.PANEL, 36, border=colour, width=6, shadow=0 if focused else 8)
        face = Box.around((box.centre[0], box.y + 112), 190)
        if not player.resting:
            canvas.glow(face.inset(-50, -10), colour, 0.35)
        zoom = self._hops.get(player, SETTLED).between(0.4, 1)
        parts.avatar(canvas, seat, face, zoom=zoom, alpha=0.35 if player.resting else 1)
        canvas.text(seat.name, Box(box.x + 18, box.y + 204, box.w - 36, 60), 44, colour, bold=True)
        corner = Box(box.x + 22, box.y + 22, 84, 80)
        if pad is not None:
            canvas.art("icons/pad", corner, colour)
        elif seat.control:
            parts.control(canvas, self.kit, seat.control, corner, colour)
        unplugged = pad is not None and pad not in self.kit.pads
        status = _("Unplugged") if unplugged else _("Sitting out") if player.resting else role_of(seat)
        status += f" · +{seat.handicap_ms} ms" if seat.handicap_ms else ""
        room = Box(box.x + 18, box.y + 262, box.w - 36, 42)
        canvas.text(status, room, 28, theme.BAD if unplugged else theme.MUTED)
