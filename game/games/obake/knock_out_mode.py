"""The knock-out, as the menus, the command line and the party see it."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.errors import WrongOption
from game.core.language import N_, _
from game.core.layouts import KeyBindings
from game.core.match import MAX_SEATS, Seat, Setup
from game.core.mode import Lesson
from game.core.options import Declared, Flag, OptionRow
from game.core.record import PlayerData
from game.core.seating import at_keyboard
from game.games.obake.content import lessons
from game.games.obake.layouts import direct_bindings
from game.games.obake.mode import ObakeMode, TableDeal, read_deal
from game.games.obake.rules.knock_out import KnockOutMatch, bout_size
from game.games.obake.rules.options import ALOUD_ROW, LAYOUT_ROW, NEXT_CARD_ROW, TableOptions


class KnockOutMode(ObakeMode):
    name = "knock-out"
    title = N_("Knock-out")
    tagline = N_("One card a bout. The winner stays on!")
    seats = range(3, MAX_SEATS + 1)
    usual_seats = 3
    defaults = TableOptions(cards=30, layout="direct", play_off=False)

    def adapt(
        self, offered: OptionRow, options: TableOptions, seats: Sequence[Seat], player_data: PlayerData
    ) -> OptionRow | None:
        hidden = offered.row in (LAYOUT_ROW, NEXT_CARD_ROW, ALOUD_ROW)
        return None if hidden else super().adapt(offered, options, seats, player_data)

    def flags(self) -> list[Declared[Flag]]:
        return [flag for flag in super().flags() if flag.key not in ("layout", "aloud")]

    def _for_seats(self, options: TableOptions, seats: Sequence[Seat]) -> TableOptions:
        shared = at_keyboard(seats) > 2
        if shared and bout_size(len(seats), shared) > len(direct_bindings(options.referee).layout.places):
            raise WrongOption(_("On one keyboard, a knock-out with this deck seats five at most"))
        return replace(
            options,
            layout="direct",
            spotlight=False,
            offers=0,
            aloud=False,
            play_off=False,
            shared_keys=shared,
        )

    def start(
        self, setup: Setup[TableOptions], dealt: TableDeal, player_data: PlayerData | None
    ) -> KnockOutMatch:
        return KnockOutMatch(setup, *read_deal(dealt, setup.options))

    def lessons(self, options: TableOptions) -> list[Lesson]:
        return [*super().lessons(options), lessons.lesson(lessons.KNOCK_OUT)]

    def bindings(self, options: TableOptions) -> KeyBindings | None:
        """Shared keys change hands with every bout, so the scene hands them out."""
        return None if options.shared_keys else direct_bindings(options.referee)

    def advice(self, options: TableOptions, on_pad: bool) -> str:
        return _("Your keys show when your bout comes") if options.shared_keys else ""


KNOCK_OUT = KnockOutMode()
