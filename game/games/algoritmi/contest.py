"""How a level of the lab is raced."""

from collections.abc import Sequence
from datetime import date

from game.core.errors import Refusal
from game.core.language import _, ngettext
from game.core.match import AnyMatch, Rival, Setup
from game.core.rivals import Contest
from game.games.algoritmi.content import ladder
from game.games.algoritmi.lab_mode import LAB
from game.games.algoritmi.rules.lab.level import Level
from game.games.algoritmi.rules.lab.match import Lab
from game.games.algoritmi.rules.lab.types import MAX_LEVEL, LabOptions


class LabContest(Contest[LabOptions, Level]):
    mode = LAB
    number = 2

    def rival(self, match: AnyMatch) -> Rival:
        assert isinstance(match, Lab)
        result = match.summary()
        return Rival(match.setup.seats[0].name, result.experiments if result.solved else None)

    def figure_text(self, figure: int) -> str:
        return ngettext("{count} experiment", "{count} experiments", figure).format(count=figure)

    def title(self, options: LabOptions) -> str:
        return options.day or _("Level {number}").format(number=options.level)

    def pack(self, setup: Setup[LabOptions], dealt: Level) -> Sequence[int]:
        if setup.options.day:
            return 1, date.fromisoformat(setup.options.day).toordinal()
        # A rule above the ladder is not compared, since inventing it again takes a search.
        on_ladder = 0 < dealt.number <= len(ladder.levels())
        if not 0 < dealt.number <= MAX_LEVEL or (on_ladder and ladder.level(dealt.number).rule != dealt.rule):
            raise Refusal(_("This version would deal it differently, so it cannot be raced."))
        return 0, dealt.number

    def unpack(self, numbers: Sequence[int]) -> tuple[int, LabOptions]:
        daily, number = numbers
        return 0, LabOptions(day=date.fromordinal(number).isoformat()) if daily else LabOptions(level=number)


CONTEST = LabContest()
