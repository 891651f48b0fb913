"""What all ways to play share, and the three in which guesses are typed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar, get_args

from game.core.chance import Stream
from game.core.daily import today
from game.core.errors import Refusal
from game.core.language import N_, _, ngettext
from game.core.layouts import ONE, KeyBindings
from game.core.match import A, E, Seat, Setup, V
from game.core.mode import D, Lesson, Mode, run_to_end
from game.core.options import Choice, Flag, OptionRow
from game.core.record import PlayerData
from game.games.arti_eksi import GAME
from game.games.arti_eksi.bots import guessers
from game.games.arti_eksi.bots.players import DuelBot, RaceBot, SoloBot
from game.games.arti_eksi.content import lessons, variant
from game.games.arti_eksi.rules.actions import MAX_LINES, DuelAction, RaceAction, SoloAction
from game.games.arti_eksi.rules.clue import Line, clue_for
from game.games.arti_eksi.rules.codes import NUMBER_LENGTHS, Codes, Words
from game.games.arti_eksi.rules.duel import Duel, DuelDeal
from game.games.arti_eksi.rules.events import DuelEvent, RaceEvent, SoloEvent
from game.games.arti_eksi.rules.options import (
    ANIMALS_LENGTH,
    LENGTH_ROW,
    SYMBOLS_ROW,
    TALK_ROW,
    TIMER_ROW,
    WORDS_FLAG,
    WORDS_ROW,
    CodeOptions,
    DuelOptions,
    RaceOptions,
    SoloOptions,
    TalkSeconds,
    TurnSeconds,
)
from game.games.arti_eksi.rules.race import DealtRound, Race, RaceDeal
from game.games.arti_eksi.rules.solo import Solo, SoloDeal
from game.games.arti_eksi.rules.views import DuelView, RaceView, SoloView

O = TypeVar("O", bound=CodeOptions)

CLAIM_KEY = "claim"
_MANY_WORDS = 100_000
SPARE_LINES = 4  # what the house writes after its sheet has only one answer


class CodeMode(Mode[O, D, A, E, V]):
    place = "teahouse"
    digits = NUMBER_LENGTHS

    def validate(self, options: O, seats: Sequence[Seat]) -> O:
        options = super().validate(options, seats)
        if options.animals and options.length == self.defaults.length:
            options = replace(options, length=ANIMALS_LENGTH)
        elif options.length == ANIMALS_LENGTH and variant.wants_animals(options, seats):
            options = replace(options, symbols="animals")
        options.check_length(self.digits)
        return options

    def adapt(
        self, offered: OptionRow, options: O, seats: Sequence[Seat], player_data: PlayerData
    ) -> OptionRow | None:
        if offered.row is SYMBOLS_ROW:
            return None if options.words else replace(offered, choices=variant.symbol_choices(seats))
        if offered.row is LENGTH_ROW and variant.wants_animals(options, seats):
            return replace(offered, choices=(Choice(ANIMALS_LENGTH, _("3 animals")),))
        if offered.row is WORDS_ROW:
            return replace(offered, choices=tuple(variant.word_choices(options, seats, player_data)))
        if offered.row is LENGTH_ROW:
            return replace(offered, choices=tuple(variant.length_choices(options, self.digits)))
        if offered.row in (TIMER_ROW, TALK_ROW):
            seconds = get_args(TurnSeconds if offered.row is TIMER_ROW else TalkSeconds)
            return replace(offered, choices=tuple(map(_timer_choice, seconds)))
        return offered

    def read_flag(self, flag: Flag, text: str) -> object:
        return variant.read_words_flag(text) if flag is WORDS_FLAG else super().read_flag(flag, text)

    def load(self, options: O) -> Iterable[float]:
        return variant.load(options)

    def board(self, setup: Setup[O]) -> str:
        return variant.board(setup.options)


def _timer_choice(seconds: int) -> Choice[int]:
    return Choice(seconds, _("{count} s").format(count=seconds) if seconds else _("Off"))


def _shortest(options: O) -> O:
    return options if options.words else replace(options, length=3)


class DuelMode(CodeMode[DuelOptions, DuelDeal, DuelAction, DuelEvent, DuelView]):
    name = "arti-eksi"
    title = GAME.title
    tagline = GAME.tagline
    seats = range(2, 3)
    defaults = DuelOptions()
    deal_type = DuelDeal
    action_type = DuelAction

    def deal(self, setup: Setup[DuelOptions], player_data: PlayerData) -> DuelDeal:
        codes, games = variant.codes_for(setup.options), setup.options.games
        stream = Stream(setup.seed, "secrets")
        secrets = tuple((codes.draw(stream), codes.draw(stream)) for _game in range(games))
        second_starts = games == 1 and Stream(setup.seed, "starter").below(2)
        return DuelDeal(codes.language, secrets, 1 if second_starts else 0)

    def start(self, setup: Setup[DuelOptions], dealt: DuelDeal, player_data: PlayerData | None) -> Duel:
        return Duel(setup, variant.rules_for(setup.options, dealt.language, player_data), dealt)

    def bot(self, setup: Setup[DuelOptions], seat: int, stream: Stream) -> DuelBot:
        return DuelBot(setup, seat, variant.codes_for(setup.options), stream)

    def lessons(self, options: DuelOptions) -> list[Lesson]:
        return lessons.duel(options)

    def advice(self, options: DuelOptions, on_pad: bool) -> str:
        return _("Pick your guess on your turn") if on_pad else _("Type your guess on your turn")

    def trial(self, options: DuelOptions) -> DuelOptions:
        return replace(_shortest(options), games=1, hint=True, timer=0)


def solo_deal(seed: int, options: SoloOptions) -> SoloDeal:
    codes = variant.codes_for(options)
    day = (options.day or today()) if options.daily else None
    stream = Stream("daily", day, variant.name(options)) if day else Stream(seed, "secrets")
    return SoloDeal(codes.language, codes.draw(stream), day)


class SoloMode(CodeMode[SoloOptions, SoloDeal, SoloAction, SoloEvent, SoloView]):
    name = "arti-eksi-solo"
    title = N_("Solo code")
    tagline = N_("Find the computer's secret in as few guesses as you can")
    seats = range(1, 2)
    usual_seats = 1
    defaults = SoloOptions()
    deal_type = SoloDeal
    action_type = SoloAction

    def deal(self, setup: Setup[SoloOptions], player_data: PlayerData) -> SoloDeal:
        return solo_deal(setup.seed, setup.options)

    def start(self, setup: Setup[SoloOptions], dealt: SoloDeal, player_data: PlayerData | None) -> Solo:
        return Solo(setup, variant.rules_for(setup.options, dealt.language, player_data), dealt)

    def bot(self, setup: Setup[SoloOptions], seat: int, stream: Stream) -> SoloBot:
        return SoloBot(setup, seat, variant.codes_for(setup.options), stream)

    def lessons(self, options: SoloOptions) -> list[Lesson]:
        return lessons.clues(options)

    def board(self, setup: Setup[SoloOptions]) -> str:
        return ("daily-" if setup.options.daily else "") + super().board(setup)

    def has_one_try(self, options: SoloOptions) -> bool:
        return options.daily

    def trial(self, options: SoloOptions) -> SoloOptions:
        return replace(_shortest(options), daily=False, hint=True)

    def score_text(self, score: int) -> str:
        if not score:
            return _("Not found")
        return ngettext("{count} guess", "{count} guesses", score).format(count=score)


class RaceMode(CodeMode[RaceOptions, RaceDeal, RaceAction, RaceEvent, RaceView]):
    name = "code-race"
    title = N_("Code race")
    tagline = N_("One secret, one sheet: who sees it first?")
    seats = range(2, 9)
    usual_seats = 3
    digits = range(3, 6)  # nobody cracks a longer number in their head
    defaults = RaceOptions()
    deal_type = RaceDeal
    action_type = RaceAction

    def load(self, options: RaceOptions) -> Iterable[float]:
        """The deal needs the solver's tables, which take a while for a very long list."""
        yield from super().load(options)
        with suppress(Refusal):
            codes = variant.codes_for(options)
            if isinstance(codes, Words) and len(codes.secrets) > _MANY_WORDS:
                yield from (1.0 for _slice in guessers.count_possible(codes, ()))

    def deal(self, setup: Setup[RaceOptions], player_data: PlayerData) -> RaceDeal:
        codes = variant.codes_for(setup.options)
        rounds = tuple(_deal_round(codes, setup.seed, number) for number in range(setup.options.count))
        return RaceDeal(codes.language, rounds)

    def start(self, setup: Setup[RaceOptions], dealt: RaceDeal, player_data: PlayerData | None) -> Race:
        return Race(setup, variant.rules_for(setup.options, dealt.language, player_data), dealt)

    def bot(self, setup: Setup[RaceOptions], seat: int, stream: Stream) -> RaceBot:
        return RaceBot(setup, seat, variant.codes_for(setup.options), stream)

    def lessons(self, options: RaceOptions) -> list[Lesson]:
        return lessons.race(options)

    def bindings(self, options: RaceOptions) -> KeyBindings:
        return KeyBindings(ONE, (CLAIM_KEY,))

    def advice(self, options: RaceOptions, on_pad: bool) -> str:
        return _("When you know the secret")

    def trial(self, options: RaceOptions) -> RaceOptions:
        return replace(_shortest(options), count=1)


def _deal_round(codes: Codes, seed: int, number: int) -> DealtRound:
    secret, stream = codes.draw(Stream(seed, "secrets", number)), Stream(seed, "house", number)
    lines: list[Line] = []
    spare = SPARE_LINES
    while spare and len(lines) < MAX_LINES // 4:
        if lines and run_to_end(guessers.count_possible(codes, lines)) == 1:
            spare -= 1
        guess = run_to_end(guessers.race_guess(codes, lines, secret, stream))
        if guess is None:
            break
        lines.append(Line(guess, clue_for(secret, guess)))
    return DealtRound(secret, tuple(line.guess for line in lines))


DUEL, SOLO, RACE = DuelMode(), SoloMode(), RaceMode()
