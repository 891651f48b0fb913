"""The array arithmetic must agree with the rules as `clue_for` states them."""

import math
from itertools import permutations, product

import numpy as np
import pytest

from game.core.chance import Stream
from game.core.mode import run_to_end
from game.games.arti_eksi.bots.doubt import BIT, bits
from game.games.arti_eksi.bots.guessers import count_possible
from game.games.arti_eksi.bots.spaces import NumberSpace, WordSpace
from game.games.arti_eksi.bots.tables import tables_for
from game.games.arti_eksi.rules.clue import Clue, Line, clue_for
from game.games.arti_eksi.rules.codes import DIGITS, NUMBER_LENGTHS, Numbers, Words


def assert_true_clues(space, guesses, secrets):
    expected = [[space.key(clue_for(secret, guess)) for secret in secrets] for guess in guesses]
    assert space.clues(space.encode(guesses), space.encode(secrets)).tolist() == expected
    assert space.clues(space.encode(secrets), space.encode(guesses)).T.tolist() == expected


@pytest.mark.parametrize("length", NUMBER_LENGTHS)
def test_clues_of_numbers(length):
    stream = Stream(length)
    codes = [Numbers(length).draw(stream) for _ in range(60)]
    assert_true_clues(NumberSpace(length), codes[:25], codes)


@pytest.mark.parametrize("letters", ["abc", "aış", "aš\u0261", "aあ\U00020061"])
def test_clues_of_words_with_repeated_letters_in_any_alphabet(letters):
    words = ["".join(word) for word in product(letters, repeat=4)]
    assert_true_clues(WordSpace(4), words[:1], words)  # a narrower type than the secrets need
    assert_true_clues(WordSpace(4), words[1:], words)
    assert WordSpace(4).decode(WordSpace(4).encode(words)) == words


@pytest.mark.parametrize("length", [3, 4, 5])
def test_the_table_holds_every_number_once(length):
    tables = run_to_end(tables_for(Numbers(length)))
    everything = run_to_end(tables.secrets.sample(10**6, Stream()))
    legal = ["".join(digits) for digits in permutations(DIGITS, length) if digits[0] != "0"]
    assert tables.space.decode(everything) == legal


def test_ten_digits_are_counted_exactly():
    assert run_to_end(count_possible(Numbers(10), [])) == 9 * math.factorial(9)
    # The first digit is one of the eight that are neither 0 nor 1; 1,334,961 is the tenth derangement number.
    assert run_to_end(count_possible(Numbers(10), [Line("1234567890", Clue(0, 10))])) == 1_334_961 * 8 // 9


def test_counts_do_not_depend_on_what_was_asked_before():
    codes, stream = Numbers(3), Stream("sheets")
    legal = ["".join(digits) for digits in permutations(DIGITS, 3) if digits[0] != "0"]
    lines = [Line(guess, clue_for("507", guess)) for guess in ("123", "456", "789", "570")]
    for _ in range(60):
        sheet = [stream.choice(lines) for _ in range(stream.below(4))]
        fitting = [code for code in legal if all(clue_for(code, guess) == clue for guess, clue in sheet)]
        assert run_to_end(count_possible(codes, sheet)) == len(fitting)


def test_two_lists_are_never_confused():
    for words in (("abcd", "efgh"), ("abcd", "efgh", "ijkl")):
        assert run_to_end(count_possible(Words(4, "", words, words), [])) == len(words)


@pytest.mark.parametrize("clue", [Clue(3, 1), Clue(0, 5), Clue(1, -1), Clue(99, 99)])
def test_no_secret_gives_an_impossible_clue(clue):
    assert run_to_end(count_possible(Numbers(4), [Line("1234", clue)])) == 0


def test_a_sample_has_no_repeats_and_spans_the_blocks():
    tables = run_to_end(tables_for(Numbers(7)))
    codes = tables.space.decode(run_to_end(tables.secrets.sample(900, Stream())))
    assert len({Numbers(7).read(code) for code in codes}) == 900
    assert [sum(code[0] == first for code in codes) for first in DIGITS[1:]] == [100] * 9


def test_neighbours_are_legal():
    nearby = NumberSpace(5).neighbours("10234")
    assert len({Numbers(5).read(code) for code in nearby}) == 10 + 5 * 5 - 1


def test_whole_number_logarithms():
    counts = np.array([*range(1, 5000), 3_265_920])
    assert np.abs(bits(counts) / BIT - np.log2(counts)).max() < 2 / BIT
    assert (np.diff(bits(counts)) > 0).all()
