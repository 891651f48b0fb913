from itertools import permutations
from pathlib import Path

import pytest

from game.core.chance import Stream
from game.core.errors import Illegal
from game.games.arti_eksi.content.word_lists import load_words
from game.games.arti_eksi.rules.clue import Clue, Line, clue_for, contradicted, read_clue
from game.games.arti_eksi.rules.codes import Numbers
from game.games.arti_eksi.rules.spelling import capitals, fold

PUBLIC_CASES = Path(__file__).resolve().parents[4] / "shared" / "data" / "wordle-tests" / "tests.txt"
NUMBERS = ["".join(digits) for digits in permutations("0123456789", 4) if digits[0] != "0"]


def test_every_guess_against_a_sample_of_secrets():
    assert len(NUMBERS) == 4536
    for secret in Stream("sample").sample(NUMBERS, 30):
        for guess in NUMBERS:
            places = [(at, secret.find(digit)) for at, digit in enumerate(guess) if digit in secret]
            assert clue_for(secret, guess) == (sum(a == b for a, b in places), sum(a != b for a, b in places))


@pytest.mark.skipif(not PUBLIC_CASES.exists(), reason="the public cases are not beside this checkout")
def test_public_cases_with_repeated_letters():
    cases = [line.split(",") for line in PUBLIC_CASES.read_text().split()]
    assert len(cases) == 76_607
    for secret, guess, marks in cases:
        assert clue_for(secret, guess) == (marks.count("c"), marks.count("m")), (secret, guess)


def test_a_repeated_letter_counts_once():
    assert clue_for("abbey", "bobby") == (2, 1)


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("+1-2", (1, 2)),
        ("+1 −2", (1, 2)),
        ("+1", (1, 0)),
        ("-2", (0, 2)),
        ("SIFIR", (0, 0)),
        ("sıfır", (0, 0)),
    ],
)
def test_clues_as_people_write_them(text, clue):
    assert read_clue(text) == clue


def test_a_contradiction_names_its_rows():
    lines = [Line("1234", Clue(0, 0)), Line("5678", Clue(2, 0))]
    assert contradicted("5690", lines) == []
    assert contradicted("5610", lines) == [0]
    assert contradicted("1234", lines) == [0, 1]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("0123", "first digit"),
        ("1123", "repeat"),
        ("123", "4 digits, not 3"),
        ("12a4", "only"),
        ("١٢٣٤", "only"),
    ],
)
def test_an_illegal_number_is_refused_with_its_rule(text, reason):
    with pytest.raises(Illegal, match=reason):
        Numbers(4).read(text)


@pytest.mark.parametrize("length", range(3, 11))
def test_drawn_numbers_are_legal(length):
    numbers, stream = Numbers(length), Stream(length)
    assert all(numbers.read(code) == code for code in (numbers.draw(stream) for _ in range(100)))


@pytest.mark.parametrize(
    ("typed", "word"),
    [("IŞIK", "ışık"), ("KİLO", "kilo"), ("KI\u0307LO", "kilo"), ("IS\u0327IK", "ışık"), ("KÂĞIT", "kağıt")],
)
def test_turkish_in_any_spelling(typed, word):
    assert load_words("tr", len(word)).read(typed) == word


@pytest.mark.parametrize("language", ["tr", "en"])
@pytest.mark.parametrize("length", [4, 5])
def test_every_shipped_word_survives_capitals(language, length):
    words = load_words(language, length)
    assert len(words.secrets) > 400
    assert set(words.secrets) < set(words.guesses)
    assert all(fold(capitals(word, language), language) == word for word in words.guesses)


@pytest.mark.parametrize("language", ["tr", "en"])
def test_no_word_that_the_review_removed_is_a_secret(language):
    corrections = Path(__file__).resolve().parents[3] / "tools" / "words" / f"{language}-removed.txt"
    lines = [line for line in corrections.read_text("utf-8").splitlines() if not line.startswith("#")]
    secrets = load_words(language, 4).secrets + load_words(language, 5).secrets
    assert not set(" ".join(lines).split()).intersection(secrets)
