"""The speedrun, as the menus and the command line see it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from game.core.chance import Stream
from game.core.daily import today
from game.core.errors import Refusal, WrongOption
from game.core.language import N_, _
from game.core.match import Json, Options, Seat, Setup
from game.core.mode import Choice, Flag, KeyBindings, Lesson, Mode, Option
from game.core.record import PlayerData
from game.games.obake.bots import PEOPLE, ObakeBot
from game.games.obake.content import lessons, mix, practice
from game.games.obake.content import run_words as words
from game.games.obake.mode import direct_hand, read_cards
from game.games.obake.rules.category import DAILY, DRILL, GAME, LENGTHS, RUNS, TIMED, Board, Category
from game.games.obake.rules.options import (
    CARDS_FLAG,
    DECK_FLAG,
    RULES_FLAG,
    deck_rows,
    referee_for,
    validate_cards,
)
from game.games.obake.rules.run import SpeedrunMatch, stream_for

LESSON = "speedrun"
_RUN_FLAG = Flag(
    "run", "NAME", "timed (the default), daily or drill", lambda text: {"run": text.strip().lower()}
)
_WEAK_PIECE_ODDS = 2
_DAILY_LOOK_BACK = 100  # attempts


def _day(given: Json) -> str:
    """Today, unless a replay names its own day."""
    try:
        return today() if given is None else date.fromisoformat(given).isoformat()
    except (TypeError, ValueError):
        raise WrongOption(_("A daily run's date looks like 2026-12-31")) from None


def _seen_today(setup: Setup, player_data: PlayerData) -> bool:
    board, runner = str(Board.of(setup)), setup.seats[0].name
    return any(
        record.options.get("date") == setup.options["date"] and record.summary.get("shown")
        for record in player_data.history(
            GAME, board=board, player=runner, attempts=True, last=_DAILY_LOOK_BACK
        )
    )


class SpeedrunMode(Mode):
    name = GAME
    title = N_("Speedrun")
    tagline = N_("You, the cards and the clock. Beat your ghost!")
    place = "bathhouse"
    seats = range(1, 2)
    usual_seats = 1
    flags = (DECK_FLAG, RULES_FLAG, CARDS_FLAG, _RUN_FLAG)
    keeps_attempts = True

    def __init__(self) -> None:
        self.defaults = {"deck": "bath", "rules": [], "cards": None, "run": TIMED}

    def menu(self, options: Options, seats: Sequence[Seat], player_data: PlayerData) -> list[Option]:
        lengths = (*(Choice(count, str(count)) for count in LENGTHS), Choice(None, _("Whole deck")))
        hints = {
            DAILY: _("Everyone gets the same cards today. Only your first attempt counts."),
            DRILL: _("More of the cards that cost you most. It sets no record."),
        }
        return [
            *deck_rows(options),
            Option(
                "cards", _("Cards"), lengths, _("Each deck, set of rules and length has its own records.")
            ),
            Option(
                "run",
                _("Run"),
                tuple(Choice(run, words.run_title(run)) for run in RUNS),
                hints.get(str(options.get("run")), _("New cards every time, always in the same mix.")),
            ),
        ]

    def validate(self, options: Options, seats: Sequence[Seat]) -> dict[str, Json]:
        """Adds "date": the day of a daily run, which is its seed, and otherwise None."""
        checked = validate_cards(super().validate(options, seats))
        if checked["run"] not in RUNS:
            raise WrongOption(
                _("The option '{option}' is one of {allowed}").format(option="run", allowed=", ".join(RUNS))
            )
        return {**checked, "date": _day(checked.get("date")) if checked["run"] == DAILY else None}

    def deal(self, setup: Setup, player_data: PlayerData) -> Json:
        category, seat = Category.of(setup.options), setup.seats[0]
        run = TIMED if setup.seed_chosen or seat.bot else setup.options["run"]  # these have no history
        history = practice.recent_laps(player_data, category, seat.name) if run == DRILL else []
        weak, piece = practice.weakest_kinds(history), practice.weakest_piece(history)
        if weak:
            mixes = [practice.drill_mix(category, weak)]
        else:
            mixes = [mix.mix(category.referee, size) for size in category.sizes]
        favour = {piece: _WEAK_PIECE_ODDS} if piece else None
        cards, spares = mix.deal(category.referee, mixes, stream_for(setup).fork("cards"), favour)
        return {
            "cards": list(map(str, cards)),
            "spares": list(map(str, spares)),
            "weak": weak,
            "repeat": run == DAILY and _seen_today(setup, player_data),
        }

    def start(self, setup: Setup, dealt: Json, player_data: PlayerData | None) -> SpeedrunMatch:
        setup = replace(setup, options=self.validate(setup.options, setup.seats))
        category = Category.of(setup.options)
        referee = category.referee
        cards = read_cards(dealt["cards"], referee, range(category.cards, category.cards + 1))
        spares = read_cards(dealt["spares"], referee, range(1000))
        kinds, spare_kinds = ({referee.judge(card).kind for card in pile} for pile in (cards, spares))
        if not kinds <= spare_kinds:
            raise Refusal("a kind of card has no spare")
        weak = [kind for kind in dict.fromkeys(dealt["weak"][:3]) if kind in kinds]
        return SpeedrunMatch(setup, cards, spares, bool(dealt["repeat"]), weak)

    def bot(self, setup: Setup, seat: int, stream: Stream, player_data: PlayerData) -> ObakeBot:
        return ObakeBot(PEOPLE[setup.seats[seat].bot or "normal"], referee_for(setup.options), seat, stream)

    def lessons(self, options: Options) -> list[Lesson]:
        basic, *further = map(lessons.lesson, lessons.topics(referee_for(options)))
        own = (
            _("Your time is the sum of your reactions. The waits are free."),
            _("A mistake costs 3 seconds and one more card."),
            _("Your best run races along as a ghost."),
        )
        # The basic card's last line is about winning cards from other players.
        return [replace(basic, lines=basic.lines[:2]), *further, Lesson(LESSON, _("Beat the clock"), own)]

    def hand(self, options: Options) -> KeyBindings:
        return direct_hand(referee_for(options))

    def board(self, setup: Setup) -> str:
        return str(Board.of(setup))

    def trial(self, options: Options) -> Options:
        return {**options, "cards": 3, "run": DRILL}

    def score_text(self, score: int) -> str:
        return words.time_text(score)


SPEEDRUN = SpeedrunMode()
