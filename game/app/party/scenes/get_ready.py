"""Before each round: what is played, and whose keys are which if they have changed."""

from collections.abc import Container
from typing import Literal, TypeAlias

from game.app.party.party import Party, Player
from game.app.party.scenes import remarks, stalls
from game.app.party.scenes.billboard import HOST, Billboard
from game.app.party.scenes.round_keys import RoundKeys
from game.core.controllers import KeyboardController
from game.core.controls import Control, Phone, pad_of
from game.core.language import N_, _
from game.core.match import SECOND, whole_seconds
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, PadChanged, Press, click_of
from game.ui import parts, theme, transitions
from game.ui.context import AppContext
from game.ui.host import Host
from game.ui.screen import Page
from game.ui.tween import Tween, overshoot

Outcome: TypeAlias = Literal["go", "unplugged"] | None

_WAIT, _FAMILIAR_WAIT, _SHORT_WAIT, _ALL_READY = 15, 4, 3, 2  # seconds
_FIRST_WAIT, _NEW_KEYS_WAIT = 12, 8


def hints(context: AppContext) -> list[parts.Hint]:
    return [
        ("pause" if context.on_pad else "accept", _("Start")),
        ("Select" if context.on_pad else "back", _("Back")),
    ]


def obey(page: Page[Outcome], press: Press) -> None:
    """A pad's A and B are answers in some rounds, so a pad starts and goes back with other buttons."""
    if press.command == ("help" if press.on_pad else "back"):
        page.back()
    elif press.command in ("accept", "pause"):
        page.go_on()


class GetReady(Page[Outcome]):
    """Goes on by itself, sooner once everyone has tried a key."""

    go_on_label = N_("Start")

    def __init__(
        self,
        context: AppContext,
        party: Party,
        hurried: bool = False,
        familiar: bool = False,
        found: Container[Player] = (),
    ) -> None:
        """`familiar` says that everyone has the keys of the round before.

        Those in `found` have tried theirs on the join screen, and are not waited for.
        """
        super().__init__(context)
        self._party, self._setup = party, party.setup()
        self._people = {index for index, seat in enumerate(self._setup.seats) if not seat.bot}
        self._with_keys = {
            index for index in self._people if not isinstance(self._setup.seats[index].control, Phone)
        }
        practised = {index for index, player in enumerate(party.at_table()) if player in found}
        all_found = bool(self._with_keys) and self._with_keys <= practised
        self._mode = party.plan().mode
        self.keys = RoundKeys(context, self._mode, self._setup, all_found)
        self._tried: dict[tuple[int, str], Tween] = {}
        same_keys = party.is_show and familiar and party.played > 0
        self.billboard = Billboard(self, party) if same_keys else None  # in place of the keys
        self._host = Host(self, HOST if self.billboard else Box(24, 770, 620, 230))
        wait = self._seconds(hurried or all_found, familiar)
        self._ends_ns = self._latest_ns = self.clock_ns + wait * SECOND
        self._left = wait
        for seat in () if all_found else sorted(practised):
            if isinstance(self.keys.controllers[seat], KeyboardController):
                self._mark_tried(seat, self.keys.actions[0])
        if party.is_show:
            self.place, self.transition = "stage", transitions.CURTAINS
            self.sound("curtain")
            self.after(0.4 if self.billboard else 0.7, lambda: remarks.introduce(self._host, party))

    def _seconds(self, hurried: bool, familiar: bool) -> int:
        party = self._party
        if hurried or not self._people:
            return _SHORT_WAIT
        wait = _WAIT if self.keys.actions and self._with_keys else _WAIT // 2
        if party.is_show and party.played:
            wait = _FAMILIAR_WAIT if familiar else _NEW_KEYS_WAIT
        elif party.is_show and wait == _WAIT:
            wait = _FIRST_WAIT  # the rules cards that follow have everyone try a key too
        return wait * (2 if self.context.settings.slow_timers else 1)

    @property
    def ready(self) -> set[int]:
        return {seat for seat, _action in self._tried}

    def build(self) -> None:
        if self._party.in_finale:
            self.context.audio.tune("finale")

    def heading(self) -> str:
        return stalls.round_number(self._party)

    def hints(self) -> list[parts.Hint]:
        return hints(self.context)

    def handle(self, given: Input) -> None:
        if isinstance(given, PadChanged):
            if any(pad_of(seat.control) == given.pad for seat in self._setup.seats):
                self.finish("unplugged")
        elif isinstance(given, Press):
            if not given.repeat and not self._try_key(given.control):
                obey(self, given)
        elif (click := click_of(given)) and not self._BACK.holds(click):
            self.finish("go")
        else:
            super().handle(given)

    def go_on(self) -> None:
        self.finish("go")

    def _try_key(self, control: Control) -> bool:
        for seat, controller in enumerate(self.keys.controllers):
            if controller and (action := controller.action_for(control)):
                self._mark_tried(seat, action)
                return True
        return False

    def _mark_tried(self, seat: int, action: str) -> None:
        self._tried[seat, action] = self.tween(0.3, ease=overshoot)
        self.sound(f"voice{self._setup.seats[seat].avatar}")
        if self.ready == self._with_keys:
            # After a lull, or a pad's A would dismiss the rules card.
            self._ends_ns = min(self._latest_ns, self.clock_ns + _ALL_READY * SECOND)

    def step(self) -> None:
        left = whole_seconds(self._ends_ns - self.clock_ns)
        if left <= 0:
            self.finish("go")
        elif left != self._left:
            self._left = left
            if left <= _SHORT_WAIT and not self.billboard:
                self.sound("tick")
        super().step()

    def paint(self, canvas: Canvas) -> None:
        if self.billboard:
            self.billboard.draw(canvas, self._tried)
            self._host.draw(canvas)
            return
        show = self._party.is_show
        stalls.draw_upcoming(canvas, self._party.upcoming, self._mode, (330, 170 if show else 210))
        count = Box(1720, 20, 160, 120) if show else Box(80, 800, 500, 170)
        canvas.text(str(self._left), count, 100 if show else 130, theme.PAPER, bold=True, outline=theme.INK)
        draw_keys = self.keys.draw_keyboard if show and self.keys.mostly_keyboard else self.keys.draw_list
        draw_keys(canvas, self._tried)
        self._host.draw(canvas)
