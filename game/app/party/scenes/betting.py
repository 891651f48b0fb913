"""Before a show's round: everyone bets in secret, and then all paws point at once."""

from game.app.party.bets import BetsClosed, BetsOpened
from game.app.party.party import Party
from game.app.party.scenes import get_ready, remarks, stalls
from game.core.choosing import OFFER_ACTIONS, offer_bindings, offer_count
from game.core.controls import Control, Phone, pad_of
from game.core.language import N_, _
from game.core.match import SECOND
from game.core.phone_screen import Button, Buttons, PhoneScreen, Picture, Tap, Text
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, PadChanged, Press
from game.ui import parts, theme, transitions
from game.ui.context import AppContext
from game.ui.host import Host
from game.ui.offer_panels import PLAYERS
from game.ui.screen import Page
from game.ui.tween import SETTLED, Tween, overshoot, slowing

_HOST, _RUNNERS = Box(620, 130, 1240, 170), Box(640, 330, 1220, 440)
_TIMER = Box(640, 800, 1220, 16)
_PAW = 104  # its width
# Seconds. A press in the first of them was meant for the screen before.
_DEAF, _LIMIT, _FIRST_LIMIT, _SHORTEST, _AFTER_ALL, _REVEAL = 0.5, 7, 11, 2.5, 0.4, 2.6


class Betting(Page[get_ready.Outcome]):
    """It writes the bets on the party's players."""

    place = "stage"
    transition = transitions.CURTAINS
    go_on_label = N_("Start")

    def __init__(self, context: AppContext, party: Party, introduces: bool) -> None:
        """With `introduces`, the round comes straight after it."""
        super().__init__(context)
        self._party, self._players, self._seats = party, party.at_table(), party.table().seats
        self.odds = party.odds()
        bindings = offer_bindings(offer_count(self._seats))
        self.controllers = context.controllers(bindings, self._seats)
        # Two runners are on a hand's outer keys.
        self.actions = (
            OFFER_ACTIONS if len(self.odds.runners) == 3 else (bindings.actions[0], bindings.actions[-1])
        )
        self._hops: dict[int, Tween] = {}
        self._reach: Tween | None = None
        self._host = Host(self, _HOST)
        party.open_bets()
        first = party.played == 1
        self._limit_ns = party.setup(context.settings.slow_timers).paced(
            (_FIRST_LIMIT if first else _LIMIT) * SECOND
        )
        self._began_ns = self.clock_ns
        self._closes_ns = self._began_ns + self._limit_ns
        self._close_if_all_have_bet()
        context.log.write(self.clock_ns, BetsOpened(self.odds.runners))
        self.sound("curtain")
        if first or not introduces:
            line = _("Which of these will score most? Pick a face and win its points!")
            if any(map(self.odds.is_doubled, range(len(self._seats)))):
                line = _("Which of these will score most? Pick a face! If you are behind, you win ×2.")
            self._host.announce(line, "cheer", 30)
        else:
            remarks.introduce(self._host, party)

    def heading(self) -> str:
        return _("Bet on the winner!")

    def hints(self) -> list[parts.Hint]:
        return get_ready.hints(self.context)

    def go_on(self) -> None:
        self.finish("go")

    def exit(self) -> None:
        if self._reach is None:  # the host skipped ahead
            self._log_bets()

    def _log_bets(self) -> None:
        self.context.log.write(self.clock_ns, BetsClosed([player.bet for player in self._players]))

    def may_bet(self, seat: int) -> bool:
        listening = self._reach is None and self.clock_ns >= self._began_ns + _DEAF * SECOND
        return listening and self._players[seat].bet is None

    def handle(self, given: Input) -> None:
        if isinstance(given, PadChanged):
            if any(pad_of(seat.control) == given.pad for seat in self._seats):
                self.finish("unplugged")
        elif not isinstance(given, Press):
            super().handle(given)
        elif not (given.repeat or self._take(given.control)):
            get_ready.obey(self, given)

    def _take(self, control: Control) -> bool:
        """Tells whether it was somebody's own key."""
        for seat, controller in enumerate(self.controllers):
            if action := controller and controller.action_for(control):
                self._bet(seat, action)
                return True
        return False

    def phone_screen(self, phone: Phone) -> PhoneScreen | None:
        if (seat := self._seat_of(phone)) is None:
            return None
        own, buttons = self._players[seat].bet, []
        for bet, (action, runner) in enumerate(zip(self.actions, self.odds.runners, strict=True)):
            cells = Picture(f"avatars/{self._seats[runner].avatar}"), f"+{self.odds.prize(bet)}"
            buttons.append(
                Button(action, self._seats[runner].name, cells, look="chosen" if bet == own else "plain")
            )
        title = self.heading() if own is None else _("Picked!")
        return PhoneScreen(
            (Text(title, "title"),), (Buttons(tuple(buttons), "row"),), str(self._players[seat].points)
        )

    def phone_tapped(self, phone: Phone, tap: Tap) -> None:
        if (seat := self._seat_of(phone)) is not None:
            self._bet(seat, tap.action)

    def _seat_of(self, phone: Phone) -> int | None:
        return next((index for index, seat in enumerate(self._seats) if seat.control == phone), None)

    def _bet(self, seat: int, action: str) -> None:
        if action in self.actions and self.may_bet(seat):
            self._players[seat].bet = self.actions.index(action)
            self._hops[seat] = self.tween(0.25, ease=overshoot)
            self.sound("pick")
            self._close_if_all_have_bet()

    def _close_if_all_have_bet(self) -> None:
        if all(player.bet is not None for player in self._players):
            soonest_ns = self._began_ns + round(_SHORTEST * SECOND)
            self._closes_ns = max(soonest_ns, self.clock_ns + round(_AFTER_ALL * SECOND))

    def step(self) -> None:
        if self._reach is None and self.clock_ns >= self._closes_ns:
            self._reach = self.tween(0.3, ease=slowing)
            self.sound("snatch")
            self._log_bets()
            self._host.hush()
            remarks.on_bets(self._host, self._party)
            self.after(_REVEAL * any(player.bet is not None for player in self._players), self.go_on)
        super().step()

    @property
    def animating(self) -> bool:
        return self._reach is None or super().animating  # the timer runs

    def paint(self, canvas: Canvas) -> None:
        stalls.draw_upcoming(canvas, self._party, (330, 210))
        boxes = _RUNNERS.columns(len(self.actions), 36, 460)
        for bet, box in enumerate(boxes):
            self._draw_runner(canvas, bet, box)
        if self._reach is None:
            left = max(0, self._closes_ns - self.clock_ns) / self._limit_ns
            with canvas.clip(Box.around(_TIMER.centre, _TIMER.w * left, _TIMER.h)):
                canvas.panel(_TIMER, theme.GOLD, 8)
        canvas.panel(Box(0, PLAYERS.y, 1920, 1080 - PLAYERS.y), theme.NIGHT, 1)
        for seat, box in enumerate(PLAYERS.trimmed(top=12, bottom=8).columns(len(self._seats), 10, 360)):
            self._draw_player(canvas, seat, box)
        self._host.draw(canvas)

    def _draw_runner(self, canvas: Canvas, bet: int, box: Box) -> None:
        runner = self._seats[self.odds.runners[bet]]
        backers = [player.seat for player in self._players if player.bet == bet]
        revealed: parts.Mood = "winning" if backers else "waiting" if runner.junior else "caught"
        canvas.panel(box, theme.PAPER, 32, border=parts.colour_of(runner), width=10, shadow=8)
        parts.avatar(
            canvas, runner, box.trimmed(40, 40, 40, 130), mood=revealed if self._reach else "waiting"
        )
        canvas.text(runner.name, box.trimmed(20, 310, 20, 66), 44, theme.INK, bold=True)
        prize = Box.around((box.right - 50, box.y + 46), 150)
        canvas.art("show/burst", prize, theme.GOLD)
        canvas.text(f"+{self.odds.prize(bet)}", prize.inset(24), 56, theme.INK, bold=True)
        if self._reach:
            y = self._reach.between(PLAYERS.y + _PAW / 2, box.bottom - 16)
            with canvas.clip(Box(0, 0, 1920, PLAYERS.y)):
                for seat, slot in zip(backers, box.inset(24, 0).columns(len(backers), 0, _PAW), strict=True):
                    parts.paw(canvas, seat, (slot.centre[0], y), _PAW)

    def _draw_player(self, canvas: Canvas, index: int, box: Box) -> None:
        seat, bet = self._seats[index], self._players[index].bet
        colour, row = parts.colour_of(seat), Box(box.x + 12, box.bottom - 60, box.w - 24, 48)
        canvas.panel(box, theme.PANEL if bet is None else colour, 24, border=colour)
        face = Box.around((box.centre[0], box.y + 46), 84)
        zoom = self._hops.get(index, SETTLED).between(0.6, 1)
        parts.avatar(canvas, seat, face, mood="thinking" if bet is None else None, zoom=zoom)
        if self.odds.is_doubled(index):
            badge = Box(box.right - 88, box.y - 10, 96, 96)
            canvas.art("show/burst", badge, theme.GOLD)
            canvas.text("×2", badge.inset(16), 36, theme.INK, bold=True)
        if bet is None:
            if controller := self.controllers[index]:
                for action, cell in zip(self.actions, row.columns(len(self.actions), 4, 56), strict=True):
                    parts.keycap(canvas, controller.cap(action), cell)
        elif self._reach:
            backed = Box.around(row.centre, 124, 56)
            canvas.panel(backed, theme.NIGHT, 28)
            canvas.art("icons/right", backed.part(0.1, 0.15, 0.34, 0.7), theme.PAPER)
            parts.avatar(canvas, self._seats[self.odds.runners[bet]], backed.part(0.48, 0, 0.45, 1))
        else:
            canvas.art("icons/lock", row, theme.INK)
