"""The speedrun, as the menus and the command line see it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from msgspec import structs

from game.core.chance import Stream
from game.core.daily import today
from game.core.errors import Refusal, WrongOption
from game.core.language import N_, _
from game.core.layouts import KeyBindings
from game.core.match import Seat, Setup
from game.core.mode import Lesson, Mode
from game.core.options import OptionRow
from game.core.record import PlayerData
from game.games.obake.bots import PROFILES, ObakeBot
from game.games.obake.content import confusions, lessons, mix, practice, run_words
from game.games.obake.layouts import direct_bindings
from game.games.obake.mode import Deal, read_cards, with_rule_sets
from game.games.obake.rules.actions import ObakeAction
from game.games.obake.rules.category import DAILY, DRILL, GAME, LENGTHS, TIMED, Board, Category
from game.games.obake.rules.confusion import Confusion
from game.games.obake.rules.events import ObakeEvent
from game.games.obake.rules.laps import Lap, RunSummary
from game.games.obake.rules.options import CARDS_ROW, RULES_ROW, RUN_ROW, RunOptions
from game.games.obake.rules.run import SpeedrunMatch, stream_for
from game.games.obake.rules.views import RunView

LESSON = "speedrun"
_RUN_HINTS = {
    TIMED: N_("New cards every time, always in the same mix."),
    DAILY: N_("Everyone gets the same cards today. Only your first attempt counts."),
    DRILL: N_("More of the cards that cost you most. It sets no record."),
}
_WEAK_PIECE_ODDS = 2
_DAILY_LOOK_BACK = 100  # attempts


class RunDeal(Deal, frozen=True, omit_defaults=True):
    weak: tuple[str, ...]  # the kinds of card that a drill practises
    repeat: bool  # the runner has seen this daily run before
    confusions: tuple[Confusion, ...] = ()  # what else a drill aims at


def usual_deal(setup: Setup[RunOptions]) -> RunDeal:
    """It depends only on the category, and on the seed or the day."""
    category = Category.of(setup.options)
    mixes = [mix.mix(category.referee, size) for size in category.sizes]
    cards, spares = mix.deal(category.referee, mixes, stream_for(setup).fork("cards"))
    return RunDeal(tuple(map(str, cards)), tuple(map(str, spares)), (), False)


def _drill(setup: Setup[RunOptions], history: Sequence[Lap]) -> RunDeal:
    category, stream = Category.of(setup.options), stream_for(setup).fork("cards")
    referee, weak, found = category.referee, practice.weakest_kinds(history), confusions.find(history)
    favour = dict.fromkeys(filter(None, [practice.weakest_piece(history)]), _WEAK_PIECE_ODDS)
    cards, spares = mix.deal(referee, [practice.drill_mix(category, weak)], stream, favour)
    if found:
        cards = confusions.plant(cards, found, referee, stream)
        _cards, spares = mix.deal(referee, [[referee.judge(card).kind for card in cards]], stream, favour)
    return RunDeal(tuple(map(str, cards)), tuple(map(str, spares)), tuple(weak), False, tuple(found))


def _day(given: str | None) -> str:
    """Today, unless a replay names its own day."""
    try:
        return today() if given is None else date.fromisoformat(given).isoformat()
    except ValueError:
        raise WrongOption(_("A daily run's date looks like 2026-12-31")) from None


def _seen_today(setup: Setup[RunOptions], player_data: PlayerData) -> bool:
    board, runner = str(Board.of(setup)), setup.seats[0].name
    records = player_data.history(GAME, board=board, player=runner, attempts=True, last=_DAILY_LOOK_BACK)
    summaries = (record.summary_as(RunSummary) for record in records)
    return any(summary and summary.date == setup.options.date and summary.shown for summary in summaries)


class SpeedrunMode(Mode[RunOptions, RunDeal, ObakeAction, ObakeEvent, RunView]):
    name = GAME
    title = N_("Speedrun")
    tagline = N_("You, the cards and the clock. Beat your ghost!")
    place = "bathhouse"
    seats = range(1, 2)
    usual_seats = 1
    defaults = RunOptions()
    deal_type = RunDeal
    action_type = ObakeAction
    keeps_attempts = True

    def adapt(
        self, offered: OptionRow, options: RunOptions, seats: Sequence[Seat], player_data: PlayerData
    ) -> OptionRow:
        if offered.row is CARDS_ROW:
            lengths = tuple(choice for choice in offered.choices if choice.value in (*LENGTHS, None))
            hint = _("Each deck, set of rules and length has its own records.")
            return replace(offered, choices=lengths, hint=hint)
        if offered.row is RUN_ROW:
            return replace(offered, hint=_(_RUN_HINTS[options.run]))
        return with_rule_sets(offered, options) if offered.row is RULES_ROW else offered

    def validate(self, options: RunOptions, seats: Sequence[Seat]) -> RunOptions:
        options = super().validate(options, seats).checked()
        return replace(options, date=_day(options.date) if options.run == DAILY else None)

    def again(self, options: RunOptions) -> RunOptions:
        return replace(options, date=None)  # midnight may have passed

    def deal(self, setup: Setup[RunOptions], player_data: PlayerData) -> RunDeal:
        seat = setup.seats[0]
        run = TIMED if setup.seed_chosen or seat.bot else setup.options.run  # these have no history
        if run == DRILL and (
            history := practice.recent_laps(player_data, Category.of(setup.options), seat.name)
        ):
            return _drill(setup, history)
        return structs.replace(usual_deal(setup), repeat=run == DAILY and _seen_today(setup, player_data))

    def start(
        self, setup: Setup[RunOptions], dealt: RunDeal, player_data: PlayerData | None
    ) -> SpeedrunMatch:
        category = Category.of(setup.options)
        referee = category.referee
        cards = read_cards(dealt.cards, referee, range(category.cards, category.cards + 1))
        spares = read_cards(dealt.spares, referee, range(1000))
        kinds, spare_kinds = ({referee.judge(card).kind for card in pile} for pile in (cards, spares))
        if not kinds <= spare_kinds:
            raise Refusal("a kind of card has no spare")
        weak = [kind for kind in dict.fromkeys(dealt.weak[:3]) if kind in kinds]
        aims = [each for each in dealt.confusions[: len(confusions.SHARES)] if each.belongs_to(referee.deck)]
        return SpeedrunMatch(setup, cards, spares, dealt.repeat, weak, aims)

    def bot(self, setup: Setup[RunOptions], seat: int, stream: Stream) -> ObakeBot:
        return ObakeBot(PROFILES[setup.seats[seat].bot or "normal"], setup.options.referee, seat, stream)

    def lessons(self, options: RunOptions) -> list[Lesson]:
        basic, *further = map(lessons.lesson, lessons.topics(options.referee))
        own = (
            _("Your time is the sum of your reactions. The waits are free."),
            _("A mistake costs 3 seconds and one more card."),
            _("Your best run races along as a ghost."),
        )
        # The basic card's last line is about winning cards from other players.
        return [replace(basic, lines=basic.lines[:2]), *further, Lesson(LESSON, _("Beat the clock"), own)]

    def bindings(self, options: RunOptions) -> KeyBindings:
        return direct_bindings(options.referee)

    def board(self, setup: Setup[RunOptions]) -> str:
        return str(Board.of(setup))

    def trial(self, options: RunOptions) -> RunOptions:
        return replace(options, cards=3, run=DRILL)

    def score_text(self, score: int) -> str:
        return run_words.time_text(score)


SPEEDRUN = SpeedrunMode()
