"""The three ways to play: the duel, the solo game and the code race."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from game.core.chance import Stream
from game.core.daily import today
from game.core.errors import Illegal, WrongOption
from game.core.language import N_, _, ngettext
from game.core.layouts import ONE
from game.core.match import Json, Options, Seat, Setup
from game.core.mode import Bot, Choice, KeyBindings, Lesson, Mode, Option, run_to_end
from game.core.record import PlayerData
from game.games.arti_eksi.bots import guessers
from game.games.arti_eksi.bots.players import Duellist, Racer
from game.games.arti_eksi.content import lessons, variant, word_lists
from game.games.arti_eksi.rules.clue import Line, clue_for
from game.games.arti_eksi.rules.codes import NUMBER_LENGTHS, Codes
from game.games.arti_eksi.rules.duel import Duel
from game.games.arti_eksi.rules.race import CLAIM, Hunt, Race
from game.games.arti_eksi.rules.sheet import MAX_LINES
from game.games.arti_eksi.rules.solo import Solo

TIMERS = (0, 15, 30, 45, 60, 90, 120)  # seconds a turn
SPARE_LINES = 4  # what the house writes after its sheet has only one answer


class _CodeMode(Mode):
    place = "teahouse"
    flags = (variant.LENGTH, variant.WORDS)
    digits = NUMBER_LENGTHS
    allowed: Mapping[str, Sequence[Json]]  # the values of each further option

    def validate(self, options: Options, seats: Sequence[Seat]) -> dict[str, Json]:
        checked = super().validate(options, seats)
        variant.check(checked, self.digits)
        for key, values in self.allowed.items():
            if type(checked[key]) is not type(values[0]) or checked[key] not in values:
                raise WrongOption(
                    _("The option {name} cannot be {value}").format(name=key, value=checked[key])
                )
        return checked

    def bot(self, setup: Setup, seat: int, stream: Stream, player_data: PlayerData) -> Bot:
        return Duellist(setup, seat, variant.codes_for(setup.options), stream)

    def board(self, setup: Setup) -> str:
        return variant.board(setup.options)

    def _short(self, options: Options) -> dict[str, Json]:
        return {**options, "length": options.get("length", 4) if options.get("words") else 3}


def _switch(key: str, label: str, hint: str) -> Option:
    return Option(key, label, (Choice(False, _("Off")), Choice(True, _("On"))), hint)


def _hint_row() -> Option:
    return _switch("hint", _("Hints"), _("Warns when a guess contradicts an earlier clue"))


class DuelMode(_CodeMode):
    name = "arti-eksi"
    title = N_("Artı-Eksi")
    tagline = N_("Crack their secret before they crack yours")
    seats = range(2, 3)

    def __init__(self) -> None:
        self.allowed = {
            "secrets": ("typed", "computer"),
            "clues": ("computer", "spoken"),
            "games": (2, 1),
            "equal_turns": (False, True),
            "hint": (False, True),
            "timer": TIMERS,
        }
        self.defaults = variant.DEFAULTS | {key: values[0] for key, values in self.allowed.items()}

    def menu(self, options: Options, seats: Sequence[Seat], player_data: PlayerData) -> list[Option]:
        timers = [
            Choice(count, _("{count} s").format(count=count) if count else _("Off")) for count in TIMERS
        ]
        return [
            *variant.rows(options, player_data),
            Option(
                "secrets",
                _("Secrets"),
                (Choice("typed", _("We choose")), Choice("computer", _("Computer picks"))),
                _("A secret is typed masked"),
            ),
            Option(
                "clues",
                _("Clues"),
                (Choice("computer", _("By the computer")), Choice("spoken", _("Spoken"))),
                _("Spoken: you give the clues, and they are checked at the end"),
            ),
            Option(
                "games",
                _("Games"),
                (Choice(2, _("A sheet of two")), Choice(1, _("Just one"))),
                _("On a sheet, each of you starts one game"),
            ),
            _switch("equal_turns", _("Equal turns"), _("The second player gets a last guess, to draw")),
            _hint_row(),
            Option("timer", _("Turn timer"), tuple(timers), _("When it runs out, the turn passes")),
        ]

    def deal(self, setup: Setup, player_data: PlayerData) -> Json:
        codes, games = variant.codes_for(setup.options), setup.options["games"]
        stream = Stream(setup.seed, "secrets")
        return {
            "language": codes.language,
            "secrets": [[codes.draw(stream), codes.draw(stream)] for _game in range(games)],
            "starter": 0 if games == 2 else Stream(setup.seed, "starter").below(2),
        }

    def start(self, setup: Setup, dealt: Json, player_data: PlayerData | None) -> Duel:
        rules = variant.rules_for(setup.options, dealt, player_data)
        if len(dealt["secrets"]) != setup.options["games"] or dealt["starter"] not in (0, 1):
            raise Illegal("the deal does not fit the options")
        secrets = [(rules.read(first), rules.read(second)) for first, second in dealt["secrets"]]
        return Duel(setup, rules, secrets, int(dealt["starter"]))

    def lessons(self, options: Options) -> list[Lesson]:
        return lessons.duel(options)

    def trial(self, options: Options) -> Options:
        return self._short(options) | {"games": 1, "hint": True, "timer": 0}


class SoloMode(_CodeMode):
    name = "arti-eksi-solo"
    title = N_("Solo code")
    tagline = N_("Find the computer's secret in as few guesses as you can")
    seats = range(1, 2)
    usual_seats = 1

    def __init__(self) -> None:
        self.allowed = {"daily": (False, True), "hint": (False, True)}
        self.defaults = variant.DEFAULTS | {"daily": False, "hint": False}

    def menu(self, options: Options, seats: Sequence[Seat], player_data: PlayerData) -> list[Option]:
        secret = Option(
            "daily",
            _("Secret"),
            (Choice(False, _("A new one")), Choice(True, _("Today's"))),
            _("Today's secret is the same for everyone"),
        )
        return [secret, *variant.rows(options, player_data), _hint_row()]

    def deal(self, setup: Setup, player_data: PlayerData) -> Json:
        codes = variant.codes_for(setup.options)
        day = today() if setup.options["daily"] else None
        stream = Stream("daily", day, variant.board(setup.options)) if day else Stream(setup.seed, "secrets")
        return {"language": codes.language, "secret": codes.draw(stream), "day": day}

    def start(self, setup: Setup, dealt: Json, player_data: PlayerData | None) -> Solo:
        rules = variant.rules_for(setup.options, dealt, player_data)
        return Solo(setup, rules, rules.read(dealt["secret"]), str(dealt["day"]) if dealt["day"] else None)

    def lessons(self, options: Options) -> list[Lesson]:
        return lessons.clues(options)

    def board(self, setup: Setup) -> str:
        return ("daily-" if setup.options["daily"] else "") + super().board(setup)

    def trial(self, options: Options) -> Options:
        return self._short(options) | {"daily": False, "hint": True}

    def score_text(self, score: int) -> str:
        if not score:
            return _("Not found")
        return ngettext("{count} guess", "{count} guesses", score).format(count=score)


class RaceMode(_CodeMode):
    name = "code-race"
    title = N_("Code race")
    tagline = N_("One secret, one sheet: who sees it first?")
    seats = range(2, 9)
    usual_seats = 3
    digits = range(3, 6)  # nobody cracks a longer number in their head

    def __init__(self) -> None:
        self.allowed = {"count": range(1, 10)}
        self.defaults = variant.DEFAULTS | {"count": 3}

    def menu(self, options: Options, seats: Sequence[Seat], player_data: PlayerData) -> list[Option]:
        counts = tuple(Choice(count, str(count)) for count in self.allowed["count"])
        return [
            *variant.rows(options, player_data, self.digits),
            Option("count", _("Secrets to crack"), counts, _("Each takes about a minute")),
        ]

    def deal(self, setup: Setup, player_data: PlayerData) -> Json:
        codes = variant.codes_for(setup.options)
        hunts = []
        for number in range(setup.options["count"]):
            secret = codes.draw(Stream(setup.seed, "secrets", number))
            hunts.append(
                {"secret": secret, "house": _house(codes, secret, Stream(setup.seed, "house", number))}
            )
        return {"language": codes.language, "hunts": hunts}

    def start(self, setup: Setup, dealt: Json, player_data: PlayerData | None) -> Race:
        rules = variant.rules_for(setup.options, dealt, player_data)
        if len(dealt["hunts"]) != setup.options["count"]:
            raise Illegal("the deal does not fit the options")
        hunts = [
            Hunt(rules.read(hunt["secret"]), [rules.read(guess) for guess in hunt["house"][:MAX_LINES]])
            for hunt in dealt["hunts"]
        ]
        if any(hunt.secret in hunt.house for hunt in hunts):
            raise Illegal("the house never writes the secret")
        return Race(setup, rules, hunts)

    def bot(self, setup: Setup, seat: int, stream: Stream, player_data: PlayerData) -> Bot:
        return Racer(setup, seat, variant.codes_for(setup.options), stream)

    def lessons(self, options: Options) -> list[Lesson]:
        return lessons.race(options)

    def hand(self, options: Options) -> KeyBindings:
        return KeyBindings(ONE, (CLAIM,))

    def trial(self, options: Options) -> Options:
        return self._short(options) | {"count": 1}


def _house(codes: Codes, secret: str, stream: Stream) -> list[str]:
    """The house's guesses are dealt beforehand, so that a replay needs no solver."""
    lines: list[Line] = []
    spare = SPARE_LINES
    while spare and len(lines) < MAX_LINES // 4:
        if lines and run_to_end(guessers.count_possible(codes, lines)) == 1:
            spare -= 1
        guess = run_to_end(guessers.race_guess(codes, lines, secret, stream))
        if guess is None:
            break
        lines.append(Line(guess, clue_for(secret, guess)))
    return [line.guess for line in lines]


def import_list(path: Path, player_data: PlayerData) -> str:
    """Adds a player's word list to the set-up screen and says so, or raises `Refusal`."""
    copy = word_lists.adopt_list(path, player_data.folder)
    return _("The word list {name} is ready: choose it when you set up Artı-Eksi").format(name=copy.stem)


DUEL, SOLO, RACE = DuelMode(), SoloMode(), RaceMode()
