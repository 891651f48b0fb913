"""Algoritmi's options: their defaults, their checks, their flags and their rows on the set-up screen."""

from collections.abc import Sequence
from pathlib import Path

from game.core.errors import WrongOption
from game.core.language import N_, _
from game.core.match import MAX_SEATS, Json, Options, Seat
from game.core.mode import Choice, Flag, Option
from game.core.record import PlayerData
from game.games.algoritmi.content import deck, progress
from game.games.algoritmi.content.card_file import read_card
from game.games.algoritmi.content.card_json import card_from_json, card_json
from game.games.algoritmi.rules.card import DIFFICULTIES

FEWEST_ROUNDS = 4
MAX_ROUNDS = 99
TABLE_SEATS = 7  # an eighth gets a pawn only in a race

DEFAULTS: Options = {
    "card": None,  # a number, or a whole card as JSON: the game is that one round
    "rounds": 0,  # 0 is the rulebook's number
    "gamemaster": "computer",
    "pile": "order",
    "difficulties": list(DIFFICULTIES),
    "announce": True,
    "timer": 0,  # seconds for a turn
    "race": False,
    "wait": False,  # the story and the explanation stay until a key is pressed
    "skip": [],  # numbers of printed cards to leave out
}

_GAMEMASTERS = {"computer": N_("The computer"), "rotate": N_("We take turns")}
_PILES = {
    "order": N_("In order"),
    "shuffled": N_("Shuffled"),
    "own": N_("Our own first"),
    "fresh": N_("Old rules, new tests"),
    "endless": N_("Invented rules"),
}
_MIXES = (
    (DIFFICULTIES, N_("All")),
    (("easy",), N_("Easy only")),
    (("easy", "normal"), N_("Easy and normal")),
    (("normal",), N_("Normal only")),
    (("normal", "hard"), N_("Normal and hard")),
    (("hard",), N_("Hard only")),
)


def bring_key(seat: int) -> str:
    """The option that names the file of the card which this seat brings for its turn as gamemaster."""
    return f"bring_{seat}"


def round_count(options: Options, seats: int) -> int:
    if options["rounds"]:
        return int(options["rounds"])
    if options["gamemaster"] == "rotate":  # everyone is gamemaster equally often
        return -(-FEWEST_ROUNDS // seats) * seats
    return max(FEWEST_ROUNDS, seats)


def check(options: Options, seats: int) -> None:
    def is_list(value: Json) -> bool:
        return isinstance(value, list | tuple)

    sound = {
        "card": options["card"] is None or type(options["card"]) in (int, dict),
        "rounds": type(options["rounds"]) is int and 0 <= options["rounds"] <= MAX_ROUNDS,
        "gamemaster": options["gamemaster"] in tuple(_GAMEMASTERS),
        "pile": options["pile"] in tuple(_PILES),
        "difficulties": is_list(mix := options["difficulties"])
        and len(mix) > 0
        and all(each in DIFFICULTIES for each in mix),
        "timer": type(options["timer"]) is int and 0 <= options["timer"] <= 600,
        "skip": is_list(options["skip"]),
        **{key: type(options[key]) is bool for key in ("announce", "race", "wait")},
        **{key: isinstance(options.get(key), str | None) for key in map(bring_key, range(MAX_SEATS))},
    }
    for key, holds in sound.items():
        if not holds:
            raise WrongOption(_('"{field}" is missing or wrong').format(field=key))
    if isinstance(options["card"], dict):
        card_from_json(options["card"])
    if seats > TABLE_SEATS and not options["race"]:
        raise WrongOption(_("Algoritmi seats 1–7. An eighth can play only when turns are a race"))
    if seats < 2 and options["gamemaster"] == "rotate":
        raise WrongOption(_("Taking turns as gamemaster needs two players or more"))


def read_card_flag(text: str) -> Options:
    text = text.strip()
    if not text:
        raise ValueError(text)
    return {"card": int(text) if text.removeprefix("-").isdecimal() else card_json(read_card(Path(text)))}


def _read_rounds(text: str) -> Options:
    if not 0 < int(text) <= MAX_ROUNDS:
        raise ValueError(text)
    return {"rounds": int(text)}


def _read_gamemaster(text: str) -> Options:
    if text.lower() not in _GAMEMASTERS:
        raise ValueError(text)
    return {"gamemaster": text.lower()}


CARD_FLAG = Flag("card", "NUMBER|FILE", "one card, by its number or its .tmx file", read_card_flag)
FLAGS = (
    CARD_FLAG,
    Flag("rounds", "N", f"the number of rounds, from 1 to {MAX_ROUNDS}", _read_rounds),
    Flag("gamemaster", "computer|rotate", "the gamemaster is the computer, or rotate", _read_gamemaster),
)


def menu(options: Options, seats: Sequence[Seat], player_data: PlayerData) -> list[Option]:
    deck.printed(player_data.warn)  # read now, so that the match starts at once
    own = deck.own(player_data)
    usual = round_count({**options, "rounds": 0}, max(1, len(seats)))
    rotating = options["gamemaster"] == "rotate"
    counts = [usual * times for times in (2, 3)] if rotating else [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 20]
    rows = [
        Option(
            "pile",
            _("Cards"),
            tuple(Choice(key, _(label)) for key, label in _PILES.items() if own or key != "own"),
            _("Cards that one of you has met are skipped. The pile never runs out."),
        ),
        Option("difficulties", _("Difficulty"), tuple(Choice(list(mix), _(label)) for mix, label in _MIXES)),
        Option(
            "rounds",
            _("Rounds"),
            tuple(Choice(0 if count == usual else count, str(count)) for count in sorted({usual, *counts})),
        ),
        Option(
            "gamemaster",
            _("Gamemaster"),
            tuple(Choice(key, _(label)) for key, label in _GAMEMASTERS.items()),
            _("The gamemaster reads the story, reveals the answers and does not score."),
        ),
    ]
    for index, seat in enumerate(seats if rotating else ()):
        others = [other.name for other in seats if other is not seat]
        cards = [
            Choice(name, card.name)
            for name, card in own.items()
            if not any(progress.same_name(card.author, other) for other in others)
        ]
        if cards and not seat.bot:
            label = _("{name} brings").format(name=seat.name)
            rows.append(Option(bring_key(index), label, (Choice(None, _("No card")), *cards)))
    rows += [
        Option(
            "announce",
            _("Type and difficulty"),
            (Choice(True, _("Announced")), Choice(False, _("Kept secret"))),
        ),
        Option(
            "race",
            _("Turns"),
            (Choice(False, _("Clockwise")), Choice(True, _("A race"))),
            _("In a race all think at once, and press their key to place next."),
        ),
    ]
    if not options["race"]:
        seconds = (Choice(count, _("{seconds} s").format(seconds=count)) for count in (15, 30, 60))
        rows.append(Option("timer", _("Turn timer"), (Choice(0, _("Off")), *seconds)))
    return rows
