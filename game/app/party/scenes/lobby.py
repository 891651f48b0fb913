"""Where people join: before the first round, and again between rounds."""

from dataclasses import replace
from functools import partial

from game.app import catalogue
from game.app.party import keys, playlist
from game.app.party.party import FEWEST, Party, Player
from game.app.party.programme import Programme
from game.app.party.scenes import guests, seat_cards
from game.app.party.scenes.hand_board import CHILD_BUTTON, INVITATION, HandBoard
from game.app.party.scenes.phone_guests import PartySeats
from game.app.party.scenes.playlist_page import PlaylistPage
from game.app.party.scenes.programme_page import ProgrammePage
from game.app.party.scenes.seat_cards import SLOTS
from game.core.controls import Control, Key, PadButton, pad_of
from game.core.game import PartyRound
from game.core.language import N_, _, ngettext
from game.core.match import MAX_SEATS, Seat
from game.core.options import Choice
from game.core.seating import has_junior, new_bot, uses_keyboard
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import FocusLost, Input, PadChanged, Press, Release, click_of
from game.ui import layout, theme
from game.ui.context import AppContext
from game.ui.dialog import Dialog, confirm
from game.ui.menu import DIRECTIONS, Widget
from game.ui.screen import Page
from game.ui.seat_editor import SeatEditor, ask_name
from game.ui.tween import SETTLED, Tween, overshoot
from game.ui.widgets import Button, Spot

_NOTE = Box(100, 124, 1720, 56)
_BUTTONS = Box(100, 888, 1720, 96)
_WIDTHS = (330, 260, 270, 330, 270, 190)
_HOLD = 1  # seconds


class Lobby(Page[Programme]):
    """It changes the party in place. Before the first round, its outcome is the programme to start with."""

    def __init__(self, context: AppContext, party: Party, programme: Programme) -> None:
        super().__init__(context)
        self.party = party
        self.complaint = ""
        self._hops: dict[Player, Tween] = {}
        self.programme = programme
        self.table: PartySeats = PartySeats(context, party, self._seats_changed)
        self.go_on_label = N_("Done") if party.played else N_("Start")
        self.board = HandBoard(self, party)
        self._joined_with: dict[Player, Control] = {}  # in a show, a seat holds its home key instead
        self._held: dict[Control, int] = {}  # when each key went down
        if not self.is_show:
            controls = keys.own_controls(self.seats, context.keys)
            for player, control in zip(party.players, controls, strict=True):
                player.seat = replace(player.seat, control=control)

    @property
    def is_show(self) -> bool:
        return self.programme.style == "show"

    @property
    def seats(self) -> list[Seat]:
        return self.party.seats

    @property
    def full(self) -> bool:
        return len(self.party.players) == MAX_SEATS

    def heading(self) -> str:
        return _("A full house!") if self.full else _("Press a key to join!")

    def _seats_changed(self) -> None:
        if self.context.loop.stack.base is self:  # otherwise it is built on coming back
            self.build()

    def build(self) -> None:
        widgets: list[Widget] = []
        if self.is_show:
            self.board.deal()
        boxes = self.board.cards if self.is_show else SLOTS
        for index, (player, box) in enumerate(zip(self.party.players, boxes, strict=False)):
            player.seat = self.context.store.parties.crowned(player.seat)
            hint = _("Change the name or the animal, or make this player a junior.")
            edit, paint = partial(self._edit, player), partial(self._paint_player, player)
            widgets.append(Spot(box, edit, paint, key=("seat", index), hint=hint))
        if not self.full:
            box = INVITATION if self.is_show else SLOTS[len(self.party.players)]
            widgets.append(Spot(box, self._join_unkeyed, self._paint_invitation, key="join"))
        if self.is_show:
            hint = _("Opens the card of whoever joined last.")
            widgets.append(Spot(CHILD_BUTTON, self._edit_child, self._paint_child, key="child", hint=hint))
        if self.party.played:
            phones, bot, go = _BUTTONS.columns(3, 24, 412)
            widgets.append(Button(go, _("Done"), self.finish, "check", key="go", primary=True))
        else:
            length, options, build, phones, bot, go = layout.row(_BUTTONS, _WIDTHS, 14)
            widgets.append(self._lengths(length))
            hint = _("The style, the games, and help for children.")
            widgets.append(Button(options, _("Options"), self._open_options, "gear", hint=hint))
            hint = _("Choose every round yourself.")
            widgets.append(Button(build, _("Playlist"), self._build_playlist, "book", hint=hint))
            widgets.append(Button(go, _("Start"), self._start, "play", key="go", primary=True))
        room = partial(self.context.launcher.open_room, self.table, self)
        hint = _("Everyone can play on their own phone, with no app.")
        widgets.append(Button(phones, _("Use phones"), room, "phone", key="phones", hint=hint))
        widgets.append(Button(bot, _("Add a bot"), self._add_bot, "plus", key="bot", enabled=not self.full))
        keep = self.menu.focused and not (self.full and self.menu.focused.key in ("bot", "join"))
        self.menu.set(widgets, None if keep else "go")

    def _lengths(self, box: Box) -> Button:
        """A button and not a chooser, which would keep the arrows to itself in this row."""
        plain = replace(self.programme, round_count=None, own_rounds=())
        choices = [
            Choice(replace(plain, minutes=minutes), _("{count} minutes").format(count=minutes))
            for minutes in playlist.LENGTHS
        ]
        if count := len(self.programme.own_rounds) or self.programme.round_count:
            label = (
                _("{count} + finale") if self.is_show else ngettext("{count} round", "{count} rounds", count)
            )
            choices.append(Choice(self.programme, label.format(count=count)))
        at = [choice.value for choice in choices].index(self.programme)
        following = partial(self._set_programme, choices[(at + 1) % len(choices)].value)
        hint = _("About how long the party lasts.")
        return Button(box, choices[at].label, following, "stopwatch", key="length", hint=hint, sound="tick")

    def _set_programme(self, programme: Programme | None) -> None:
        was_show, self.programme = self.is_show, programme or self.programme
        if was_show and not self.is_show:
            self._give_back_join_keys()
        self.build()

    def _give_back_join_keys(self) -> None:
        typists = [each for each in self.party.players if uses_keyboard(each.seat)]
        wanted = [self._joined_with.get(each, each.seat.control) for each in typists]
        if len(set(wanted)) == len(wanted):
            for player, key in zip(typists, wanted, strict=True):
                player.seat = replace(player.seat, control=key)

    def _open_options(self) -> None:
        page = ProgrammePage(self.context, self.programme, self.seats)
        page.table = self.table  # guests go on joining meanwhile
        self.push(page, self._set_programme)

    def _build_playlist(self) -> None:
        def built(rounds: list[PartyRound] | None) -> None:
            if rounds:
                self.programme = replace(self.programme, own_rounds=tuple(rounds))
                self.menu.set(self.menu.widgets, "go")

        page = PlaylistPage(self.context, self.programme)
        page.table = self.table
        self.push(page, built)

    def resume(self) -> None:
        self._forget_holds()  # another screen has had the releases
        super().resume()

    def _forget_holds(self) -> None:
        self._held.clear()
        self.board.naming = None

    def handle(self, given: Input) -> None:
        if isinstance(given, Release):
            self._held.pop(given.control, None)
            if self.board.naming and self.board.naming[1] == given.control:
                self._ask_name(self.board.naming[0])
        elif isinstance(given, FocusLost):
            self._forget_holds()
        if isinstance(given, Press | PadChanged) or click_of(given):
            self.complaint = ""
        if not (isinstance(given, Press) and (self._on_pad if given.on_pad else self._on_key)(given)):
            super().handle(given)

    def _on_key(self, press: Press) -> bool:
        owner, label = self._owner_of(press.control), self.context.label(press.control)
        if owner and self.is_show and isinstance(press.control, Key):
            self._try_key(owner, press.control)
        elif owner:
            self._own_press(owner, 1)
        elif keys.can_be_own(press.control) or (self.is_show and self.board.is_free(press.control)):
            self._join(press.control)
        elif press.command in (*DIRECTIONS, "accept", "back") and label != "Space":
            return False
        else:
            self._refuse(_("{key} is needed for other things. Join with a letter key.").format(key=label))
        return True

    def _owner_of(self, key: Control) -> Player | None:
        if not self.is_show:
            return next((each for each in self.party.players if each.seat.control == key), None)
        owner = self.board.owner_of(key)
        if owner or self.board.is_free(key):
            return owner
        # Someone who presses their join key again must not join twice.
        return next((each for each in self.board.hands if self._joined_with.get(each) == key), None)

    def _try_key(self, player: Player, key: Key) -> None:
        def still_held() -> None:
            if self._held.get(key) != since_ns or player not in self.party.players:
                return
            if not self.board.wants_name(player):
                self._own_press(player, 1)
            elif not self.board.naming:  # a key that is still down would type itself into the name
                self.board.naming = player, key
                self._hop(player)

        since_ns = self.clock_ns
        self.board.show_press(player, key)
        if player.resting:
            self._own_press(player, 1)
        else:
            self.sound(f"voice{player.seat.avatar}")
            self._held[key] = since_ns
            self.after(_HOLD, still_held)

    def _ask_name(self, player: Player) -> None:
        title = _("{name}, what is your name?").format(name=player.seat.name)
        ask_name(self, title, player.seat, self.party.seats_but(player), partial(setattr, player, "seat"))

    def _on_pad(self, press: Press) -> bool:
        pad = pad_of(press.control)
        owner = next((each for each in self.party.players if pad_of(each.seat.control) == pad), None)
        if owner is None:
            if press.command == "back" or self.full or pad is None:
                return False
            # A second jab at A, to make sure of having joined, must not start the party.
            self.context.guard.ignore(1, lambda later: later.control == PadButton(pad))
            self._join(PadButton(pad))
        elif press.command in ("previous", "next", "erase", "other"):
            self._own_press(owner, -1 if press.command == "previous" else 1)
        elif press.command == "back" and not self.party.played:
            self.party.players.remove(owner)
            self.sound("back")
            self.build()
        elif press.command == "pause":
            (self.finish if self.party.played else self._start)()
        else:
            return False
        return True

    def _refuse(self, complaint: str) -> None:
        self.complaint = complaint
        self.sound("refuse")

    def _join(self, control: Control) -> None:
        if self.full:
            self._refuse(_("All eight seats are taken."))
            return
        if self.is_show and isinstance(control, Key):
            home, hand = keys.nearest_free_hand(control, self.seats, self.context.keys)
            self._seat(guests.person(self.context.store, self.seats, home, [control, *hand]))
            self.board.show_press(self.party.players[-1], control)
        else:
            self._seat(guests.person(self.context.store, self.seats, control, [control]))
        if isinstance(control, Key):
            self._joined_with[self.party.players[-1]] = control

    def _join_unkeyed(self) -> None:
        if self.is_show:
            self._join(next(iter(keys.free_hands(self.seats, self.context.keys).values()))[0])
        else:
            self._join(keys.spare_key(self.seats, self.context.keys))

    def _add_bot(self) -> None:
        self._seat(new_bot(self.seats))

    def _seat(self, seat: Seat) -> None:
        self.party.join(seat)
        self._hop(self.party.players[-1])
        self.sound("join")
        self.build()

    def _own_press(self, player: Player, step: int) -> None:
        if self.party.played:
            player.resting = not player.resting
        else:
            player.seat = guests.next_player(
                self.context.store, player.seat, self.party.seats_but(player), step
            )
        self._hop(player)

    def _hop(self, player: Player) -> None:
        self._hops[player] = self.tween(0.35, ease=overshoot)
        self.sound(f"voice{player.seat.avatar}")

    def _edit_child(self) -> None:
        if people := [player for player in self.party.players if not player.seat.bot]:
            self._edit(people[-1], focus="junior")
        else:
            self._refuse(_("Nobody has joined yet. Press a letter key, or a button on a pad."))

    def _edit(self, player: Player, focus: str | None = None) -> None:
        def edited(seat: Seat | None) -> None:
            if seat is None:
                self.party.players.remove(player)
            elif seat.bot or seat.control:
                player.seat = seat
            else:
                player.seat = replace(seat, control=keys.spare_key(others, self.context.keys))

        def toggle_rest() -> None:
            self._own_press(player, 1)

        def edit() -> None:
            removable = not self.party.played or len(others) >= FEWEST
            editor = SeatEditor(self.context, player.seat, others, True, removable)
            self.push(editor, edited)
            editor.menu.focus_on(focus)

        others = self.party.seats_but(player)
        if self.party.played and not focus:
            rest = _("Come back") if player.resting else _("Sit out")
            choices = [Choice(toggle_rest, rest), Choice(edit, _("Change"))]
            self.push(Dialog(self.context, player.seat.name, "", choices), lambda act: act() if act else None)
        else:
            edit()

    def _start(self) -> None:
        if not self.party.players:
            self._refuse(_("Nobody has joined yet. Press a letter key, or a button on a pad."))
            return
        if len(self.party.players) < FEWEST:
            self._add_bot()
        # Classic rounds deal their rows of keys in seat order, also within a show.
        if self.is_show and all(map(playlist.is_show, self.programme.own_rounds)):
            order = keys.from_left_to_right(self.seats)
        else:
            order = keys.as_they_sit(self.seats, catalogue.layouts()[0], self.context.keys)
        self.party.players = [self.party.players[index] for index in order]
        self.finish(replace(self.programme, order_seed=self.party.seed))

    def back(self) -> None:
        """One Esc too many, after renaming someone, must not send a whole room away."""
        if self.party.played or sum(not seat.bot for seat in self.seats) < FEWEST:
            super().back()
            return
        confirm(self.context, _("Stop the party?"), _("Keep playing"), _("Stop"), self.finish)

    def exit(self) -> None:
        seats = [self._to_remember(player) for player in self.party.players]
        self.context.store.players.remember(seats, keys=True)

    def _to_remember(self, player: Player) -> Seat:
        """A player stays known by the key that they chose, as long as it is in their hand."""
        known = self.context.store.players.named(player.seat.name)
        for key in (self._joined_with.get(player), known.key if known else None):
            if self.is_show and key in self.board.hands.get(player, ()):
                return replace(player.seat, control=key)
        return player.seat

    def _note(self) -> str:
        if self.party.played and len(self.party.at_table()) < FEWEST:
            return _("A round needs two players. Press your key to come back, or add a bot.")
        if self.is_show and self.board.news:
            return self.board.news
        if self.menu.focused and self.menu.focused.hint:
            return self.menu.focused.hint
        if self.is_show:
            return self.board.advice()
        if self.party.played:
            return _("Press your own key (X on a pad) to sit out, or to come back.")
        if any(not seat.bot for seat in self.seats):
            return _("Press your key again (X on a pad) for another name or animal.")
        return _("Everyone picks a letter key of their own, or a pad.")

    def paint(self, canvas: Canvas) -> None:
        colour = theme.BAD if self.complaint else theme.PAPER
        canvas.text(self.complaint or self._note(), _NOTE, 38, colour, outline=theme.NIGHT)
        if self.is_show:
            self.board.draw(canvas)
            return
        for box in SLOTS[len(self.party.players) + 1 :]:
            seat_cards.draw_empty(canvas, box)

    def _paint_child(self, canvas: Canvas, box: Box, focused: bool) -> None:
        picture, text = "icons/junior", _("Turn on Junior here.")
        close = self.party.keep_close if self.party.played else self.programme.keeps_close(self.seats)
        if close and has_junior(self.seats):
            picture, text = "obake/snail", _("Whoever leads gets snails, which slow their presses.")
        seat_cards.draw_child_button(canvas, box, focused, picture, text)

    def _paint_invitation(self, canvas: Canvas, box: Box, focused: bool) -> None:
        if self.context.phones and (url := self.context.phones.url):
            seat_cards.draw_address(canvas, box, focused, url)
        else:
            seat_cards.draw_invitation(canvas, box, focused, self.sway(2.4))

    def _paint_player(self, player: Player, canvas: Canvas, box: Box, focused: bool) -> None:
        zoom = self._hops.get(player, SETTLED).between(0.4, 1)
        if self.is_show:
            self.board.draw_card(canvas, player, box, focused, zoom)
        else:
            seat_cards.draw_player(canvas, self.context, player, box, focused, zoom)
