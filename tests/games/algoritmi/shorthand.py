"""Tests and cards written in letters: "wwkk/...r" is two columns, each from top to bottom."""

from game.games.algoritmi.rules.card import COLOURS, Card, Pair, usual_points

_BALLS = {**dict(zip("kwrgbvy", COLOURS, strict=True)), ".": None}


def column(letters):
    return tuple(_BALLS[letter] for letter in letters)


def columns(letters):
    one, _slash, two = letters.partition("/")
    return column(one), column(two or "....")


def pairs(text):
    """From words such as "wwkk/...r>wwrw"."""
    halves = (word.split(">") for word in text.split())
    return tuple(Pair(columns(test), column(answer)) for test, answer in halves)


def card_of(played, rule=None, **fields):
    played = pairs(played) if isinstance(played, str) else tuple(played)
    return Card(0, rule, "A card", "easy", "position", "", played, usual_points(len(played)), **fields)
