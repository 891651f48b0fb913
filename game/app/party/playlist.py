"""The rounds that a party can hold, and the order in which they usually come."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.core.language import N_
from game.core.match import Json, Options
from game.core.mode import Mode
from game.games.algoritmi import mode as algoritmi
from game.games.arti_eksi import mode as arti_eksi
from game.games.obake import mode as obake

OBAKE, ARTI_EKSI, ALGORITMI = GAMES = (obake.MODE, arti_eksi.DUEL, algoritmi.MODE)

MAX_ROUNDS = 99
LENGTHS = {10: 4, 20: 7, 40: 13}  # minutes, and the rounds that fill them
USUAL_ROUNDS = LENGTHS[20]
MINUTES_A_ROUND = 3

_OBAKE_CARDS = 32  # two minutes, or over three with the spotlight
_DUEL = {"games": 1, "secrets": "computer", "equal_turns": True, "timer": 45}


@dataclass(frozen=True)
class Round:
    key: str  # its name in a saved party
    game: Mode
    title: str  # marked with N_
    options: Options

    def staged(self, seats: int, cards_seen: Sequence[int] = ()) -> tuple[Mode, dict[str, Json]]:
        """The mode and the options that play it at this many seats."""
        if self.game is OBAKE:
            return OBAKE, {**self.options, "cards": _OBAKE_CARDS, "play_off": False}
        if self.game is ALGORITMI:
            return ALGORITMI, {**self.options, "race": True, "rounds": 1, "skip": list(cards_seen)}
        return (arti_eksi.RACE, {**self.options}) if seats > 2 else (ARTI_EKSI, {**self.options, **_DUEL})


def _obake(key: str, title: str, deck: str, *rules: str) -> Round:
    return Round(key, OBAKE, title, {"deck": deck, "rules": list(rules)})


CHOICES = (
    _obake("bath", N_("Just grab"), "bath"),
    _obake("frog", N_("The frog"), "bath", "frog"),
    _obake("language", N_("Two languages"), "bath", "frog", "language"),
    _obake("towel", N_("The towel"), "bath", "frog", "language", "towel"),
    _obake("book", N_("The cellar"), "classic", "book"),
    _obake("clock", N_("The clock tower"), "midnight"),
    _obake("mirror", N_("The mirror"), "midnight", "mirror"),
    _obake("owl", N_("The owl"), "midnight", "mirror", "owl"),
    Round("three-digits", ARTI_EKSI, N_("Three digits"), {"length": 3}),
    Round("four-digits", ARTI_EKSI, N_("Four digits"), {"length": 4}),
    Round("five-digits", ARTI_EKSI, N_("Five digits"), {"length": 5}),
    Round("english", ARTI_EKSI, N_("English words"), {"words": "en", "length": 4}),
    Round("turkish", ARTI_EKSI, N_("Turkish words"), {"words": "tr", "length": 4}),
    Round("easy", ALGORITMI, N_("An easy card"), {"difficulties": ["easy"]}),
    Round("normal", ALGORITMI, N_("A trickier card"), {"difficulties": ["normal"]}),
    Round("hard", ALGORITMI, N_("A hard card"), {"difficulties": ["hard"]}),
)
FINAL = Round("final", ARTI_EKSI, N_("The final duel"), {"length": 4})
ROUNDS = {each.key: each for each in (*CHOICES, FINAL)}

# For each game in turn: the rounds that teach it, and those that then go round.
_LADDERS = (
    (("bath", "frog", "language"), ("towel", "book", "clock", "mirror", "owl")),
    (("three-digits", "three-digits"), ("four-digits",)),
    (("easy", "easy", "normal"), ("normal", "hard")),
)


def usual(count: int) -> list[Round]:
    """The games take turns, and each grows harder. Obake Catch opens, being the quickest to learn."""
    playlist = []
    for index in range(count):
        rung, game = divmod(index, len(_LADDERS))
        first, later = _LADDERS[game]
        playlist.append(ROUNDS[first[rung] if rung < len(first) else later[(rung - len(first)) % len(later)]])
    return playlist


def repeats_a_game(playlist: Sequence[Round]) -> bool:
    return any(one.game is other.game for one, other in pairwise(playlist))
