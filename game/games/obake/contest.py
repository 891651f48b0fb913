"""How a run is checked and raced."""

from collections.abc import Sequence
from datetime import date
from statistics import median

from game.core.errors import Refusal
from game.core.language import _
from game.core.match import AnyMatch, Rival, Setup
from game.core.rivals import Contest
from game.games.obake.content import run_words
from game.games.obake.rules import laps
from game.games.obake.rules.category import DAILY, DRILL, TIMED, Board, Category
from game.games.obake.rules.options import DeckName, RuleName, RunOptions
from game.games.obake.rules.run import SpeedrunMatch
from game.games.obake.speedrun_mode import SPEEDRUN, RunDeal, usual_deal

# People need about 200 ms to press one key at a flash, and far longer to read a card and choose a key.
SUSPECT_MS = 300
# Challenge codes hold places in these lists, so add only to their ends.
_DECKS: tuple[DeckName, ...] = ("bath", "classic", "midnight")
_RULES: tuple[RuleName, ...] = ("frog", "language", "towel", "book", "mirror", "owl")


class RunContest(Contest[RunOptions, RunDeal]):
    mode = SPEEDRUN
    number = 0

    def rival(self, match: AnyMatch) -> Rival:
        assert isinstance(match, SpeedrunMatch)
        return Rival(match.setup.seats[0].name, match.time_ms, tuple(laps.pace(match.laps)))

    def figure_text(self, figure: int) -> str:
        return run_words.time_text(figure)

    def title(self, options: RunOptions) -> str:
        title = run_words.board_title(Board(Category.of(options), options.run))
        return f"{title} · {options.date}" if options.date else title

    def pack(self, setup: Setup[RunOptions], dealt: RunDeal) -> Sequence[int]:
        options = setup.options
        if options.run == DRILL:
            raise Refusal(_("A drill is made for one runner, so it cannot be raced."))
        rules = sum(1 << _RULES.index(rule) for rule in options.rules)
        seed = date.fromisoformat(options.date).toordinal() if options.date else setup.seed
        return 2 * _DECKS.index(options.deck) + bool(options.date), rules, options.card_count, seed

    def unpack(self, numbers: Sequence[int]) -> tuple[int, RunOptions]:
        deck_and_run, rules, cards, seed = numbers
        deck, daily = divmod(deck_and_run, 2)
        if deck < 0 or rules >> len(_RULES):
            raise ValueError(numbers)
        return seed, RunOptions(
            deck=_DECKS[deck],
            rules=tuple(rule for place, rule in enumerate(_RULES) if rules >> place & 1),
            cards=cards,
            run=DAILY if daily else TIMED,
            date=date.fromordinal(seed).isoformat() if daily else None,
        )

    def audit(self, setup: Setup[RunOptions], dealt: RunDeal) -> None:
        if setup.options.run != DRILL:  # a drill's cards depend on its runner's records
            again = usual_deal(setup)
            if (again.cards, again.spares) != (dealt.cards, dealt.spares):
                raise Refusal(_("its cards are not the ones that its seed deals"))

    def is_suspect(self, match: AnyMatch) -> bool:
        assert isinstance(match, SpeedrunMatch)
        return median(lap.ms for lap in match.laps if lap.right) < SUSPECT_MS


CONTEST = RunContest()
