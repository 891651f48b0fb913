"""A card as plain JSON: what `deal algoritmi` prints, and what a replay keeps."""

from collections.abc import Sequence

from game.core.errors import Refusal
from game.core.language import _
from game.core.match import Json
from game.games.algoritmi.content.card_file import LONGEST, MAX_NUMBER, MAX_POINTS, TESTS
from game.games.algoritmi.rules.card import COLOURS, DIFFICULTIES, SLOTS, TYPES, Answer, Card, Column, Pair


def card_json(card: Card) -> dict[str, Json]:
    return {
        "number": card.number,
        "rule": card.rule,
        "name": card.name,
        "difficulty": card.difficulty,
        "type": card.type,
        "story": card.story,
        "note": card.note,
        "explanation": card.explanation,
        "tests": [
            {"columns": [list(column) for column in test], "answer": list(answer), "points": points}
            for (test, answer), points in zip(card.pairs, card.points, strict=True)
        ],
        "choose_first": card.choose_first,
        "blocks": card.blocks,
        "author": card.author,
    }


def card_from_json(document: Json) -> Card:
    """Raises `Refusal` for anything that a card file could not hold."""
    _require(isinstance(document, dict), "card")
    texts = {name: document.get(name) for name in LONGEST}
    for name, text in texts.items():
        _require(text is None or (isinstance(text, str) and len(text) <= LONGEST[name]), name)
    _require(bool(texts["name"]), "name")
    _require(document.get("difficulty") in DIFFICULTIES, "difficulty")
    _require(document.get("type") in TYPES, "type")
    tests = document.get("tests")
    _require(isinstance(tests, list) and len(tests) in TESTS, "tests")
    pairs = tuple(map(_pair, tests))
    return Card(
        number=_whole(document, "number", MAX_NUMBER),
        difficulty=document["difficulty"],
        type=document["type"],
        pairs=pairs,
        points=tuple(_whole(test, "points", MAX_POINTS) for test in tests),
        choose_first=document.get("choose_first") is True,
        **texts | {"explanation": texts["explanation"] or ""},
    )


def answer_from_json(balls: Json) -> Answer | None:
    return tuple(balls) if _is_column(balls, COLOURS) else None


def _is_column(balls: Json, allowed: Sequence[str | None]) -> bool:
    return isinstance(balls, list | tuple) and len(balls) == SLOTS and all(ball in allowed for ball in balls)


def _pair(test: Json) -> Pair:
    _require(isinstance(test, dict), "tests")
    columns: list[Column] = test.get("columns")
    _require(isinstance(columns, list) and len(columns) == 2, "columns")
    _require(all(_is_column(column, (*COLOURS, None)) for column in columns), "columns")
    _require(_is_column(test.get("answer"), COLOURS), "answer")
    return Pair((tuple(columns[0]), tuple(columns[1])), tuple(test["answer"]))


def _whole(document: Json, field: str, most: int) -> int:
    value = document.get(field)
    _require(type(value) is int and 0 <= value <= most, field)
    return int(value)


def _require(holds: bool, field: str) -> None:
    if not holds:
        raise Refusal(_('"{field}" is missing or wrong').format(field=field))
