import pytest

from game.core.chance import Stream
from game.core.language import set_language
from game.games.obake.content import words
from game.games.obake.content.course import Course
from game.games.obake.rules.card_rules import Answer
from game.games.obake.rules.decks import BATH, DECKS
from game.games.obake.rules.referee import Referee


@pytest.mark.parametrize("deck", DECKS.values())
def test_a_course_adds_one_rule_at_a_time_until_all_are_played(deck):
    course, met, counts = Course(deck, Stream(1)), {}, []
    while not course.finished:
        met.setdefault(course.stage, set()).update(course.verdict.fired)
        course.answer(course.verdict.answer)
        course.advance()
    known = set()
    for rules in met.values():
        counts.append(len(rules - known))
        known |= rules
    assert counts[0] == 0
    assert max(counts) == 1
    assert known == met[course.stage] == {*deck.optional, *deck.standing}


def test_a_mistake_earns_another_card_of_the_same_kind():
    course = Course(BATH, Stream(1))
    for _mistake in range(10):
        course.answer(Answer("say", "ghost"))
        assert not course.advance()
        assert (course.done, course.verdict.kind) == (0, "true")


@pytest.mark.parametrize(
    ("card", "given", "told"),
    [
        ("white ghost, grey brush", "grab frog", "true colour"),
        ("red brush, green ghost", "grab brush", "pictured in a wrong colour"),
        ("red brush, green ghost", "grab frog", "colour is on the card"),
        ("white ghost, grey towel", "grab ghost", "towel's colour"),
        ("white ghost, grey brush", "native ghost", "just grab"),
        ("white ghost, grey frog", "grab ghost", "say key first"),
        ("white ghost, grey frog", "native ghost", "foreign say key"),
        ("red bath, blue frog", "foreign ghost", "own language"),
    ],
)
def test_a_mistake_is_explained_by_its_cause(card, given, told):
    referee = Referee(BATH, BATH.optional)
    card = referee.read(card)
    assert told in words.mistake(BATH, card, referee.judge(card), Answer(*given.split()))


def test_everything_that_can_be_said_is_marked_for_translation():
    said = {piece for deck in DECKS.values() for piece in deck.pieces} | set(DECKS["midnight"].colours)
    assert said == set(words.SPOKEN)


@pytest.mark.parametrize(
    ("display", "chosen", "foreign"),
    [("en", "auto", "ja"), ("fi", "auto", "en"), ("fi", "tr", "tr"), ("en", "en", "ja")],
)
def test_the_foreign_language_is_never_the_display_language(display, chosen, foreign):
    set_language(display)
    try:
        assert words.foreign_language(chosen) == foreign
    finally:
        set_language("en")
