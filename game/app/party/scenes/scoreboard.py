"""The standings between rounds, and what comes next."""

from functools import cached_property, partial
from typing import Literal, TypeAlias

from game.app.party.party import FEWEST, Party
from game.app.party.scenes import guests, remarks, stalls
from game.app.party.scenes.standings import Standings
from game.app.party.scenes.winners import WinnersMoment
from game.core.language import N_, _
from game.core.mode import AnyMode
from game.core.options import Choice
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press, click_of, command_of
from game.ui import parts, theme, transitions
from game.ui.context import AppContext
from game.ui.dialog import Dialog
from game.ui.host import Host
from game.ui.screen import Page
from game.ui.tween import SETTLED, linear
from game.ui.widgets import Button

# None leaves the party for later.
Outcome: TypeAlias = Literal["next", "players", "final", "podium"] | None

_SIDE = Box(1340, 140, 520, 724)
_BUTTONS = Box(100, 892, 1720, 92)
_MOMENT, _STAY = 1.7, 4.6  # seconds


class Scoreboard(Page[Outcome]):
    """In a show, and among bots, it moves on by itself unless someone works its menu."""

    go_on_label = N_("Go on")

    def __init__(self, context: AppContext, party: Party, fresh: bool) -> None:
        """`fresh` counts the last round's points up."""
        super().__init__(context)
        self._party = party
        self._moment = WinnersMoment(self, party, _MOMENT) if fresh and party.is_show else None
        moment = self._moment.seconds if self._moment else 0
        self._standings = Standings(self, party, moment + 0.1)
        self._host = Host(self, _SIDE.trimmed(top=40, bottom=100))
        self._moves_on = fresh and (party.is_show or all(player.seat.bot for player in party.players))
        stay = moment + _STAY
        self._left = self.tween(stay, ease=linear) if self._moves_on else SETTLED
        self.after(stay, lambda: self._next() if self._moves_on else None)
        if party.is_show:
            self.place, self.transition = "stage", transitions.WIPE
        if not fresh:
            self.skip()
            return
        context.guard.ignore(1)  # a round's last presses must not choose a button
        self._standings.play_sounds()
        if party.is_show:
            self.after(moment + 1.7, lambda: remarks.on_standings(self._host, party))

    @cached_property
    def _next_mode(self) -> AnyMode:
        return self._party.plan().mode

    def heading(self) -> str:
        return _("Scoreboard")

    def build(self) -> None:
        seats = self._party.seats
        for player in self._party.players:
            player.seat = guests.in_this_language(player.seat, seats)
        if self._party.over:
            entries = [(_("Podium"), partial(self.finish, "podium"), "trophy")]
            if self._party.finalists():
                entries.insert(0, (_("Play the final"), partial(self.finish, "final"), "play"))
        else:
            entries = [
                (_("Next round"), partial(self._next), "play"),
                (_("Join or sit out"), partial(self.finish, "players"), "party"),
                (_("Settings"), partial(self.context.launcher.open_settings), "gear"),
                (_("Stop"), partial(self.back), "exit"),
            ]
        boxes = _BUTTONS.columns(len(entries), 24, 440)
        self.menu.set(
            Button(box, *entry, primary=box is boxes[0]) for box, entry in zip(boxes, entries, strict=True)
        )

    def _next(self) -> None:
        self.finish("players" if len(self._party.at_table()) < FEWEST else "next")

    def back(self) -> None:
        def chosen(wish: Literal["later", "podium"] | None) -> None:
            if wish:
                self.finish("podium" if wish == "podium" else None)

        choices: list[Choice[Literal["later", "podium"] | None]] = [
            Choice(None, _("Keep playing")),
            Choice("later", _("Go on later")),
            Choice("podium", _("End now")),
        ]
        text = _("Go on another time from where you are, or end now with the podium.")
        self.push(Dialog(self.context, _("Stop the party?"), text, choices), chosen)

    def handle(self, given: Input) -> None:
        # In a show, a player who drums on their own keys neither stops nor hurries it.
        command = command_of(given)
        if click_of(given) or (command if self._party.is_show else isinstance(given, Press)):
            self._moves_on = False
            self.skip()
        super().handle(given)

    def draw(self, canvas: Canvas) -> None:
        if self._moment and not self._moment.over.done:
            self._moment.draw(canvas)
        else:
            super().draw(canvas)

    def paint(self, canvas: Canvas) -> None:
        self._standings.draw_table(canvas)
        if not self._host.speaking:
            self._paint_side(canvas)
        if self._moves_on and not self.reduced_motion:
            bar = Box(_BUTTONS.x + 10, _BUTTONS.y - 20, 390, 10)
            with canvas.clip(bar._replace(w=bar.w * (1 - self._left.value))):
                canvas.panel(bar, theme.GOLD, 5)
        self._host.draw(canvas)

    def _paint_side(self, canvas: Canvas) -> None:
        party, title = self._party, Box(_SIDE.x, _SIDE.y, _SIDE.w, 70)
        if not party.over:
            canvas.text(stalls.round_number(party), title, 44, bold=True, outline=theme.NIGHT)
            stalls.draw_upcoming(canvas, party.upcoming, self._next_mode, (_SIDE.centre[0], _SIDE.y + 78))
            rule = _("1 point, 2 for each player you beat and 1 for each you tie with")
            if party.is_show:
                rule = _("Every point that you score is added to your total")
            if party.in_finale:
                rule = _("Everything counts triple!")
            if party.in_final:
                rule = _("The winner takes the party")
            canvas.text(
                rule, Box(_SIDE.x, _SIDE.bottom - 76, _SIDE.w, 80), 28, wrap=True, outline=theme.NIGHT
            )
            return
        canvas.panel(_SIDE, theme.PANEL, 40, border=theme.GOLD, width=5)
        canvas.art("icons/trophy", Box.around((_SIDE.centre[0], _SIDE.y + 130), 170), theme.GOLD)
        if finalists := party.finalists():
            for player, box in zip(finalists, _SIDE.trimmed(30, 240, 30, 270).columns(2, 30), strict=True):
                parts.avatar(canvas, player.seat, box)
            text = _("The two leaders may duel. Whoever wins the duel wins the party!")
            canvas.text(text, _SIDE.trimmed(36, 470, 36, 30), 38, wrap=True)
        else:
            canvas.text(_("That was the last round."), _SIDE.trimmed(36, 240, 36, 30), 44, wrap=True)
