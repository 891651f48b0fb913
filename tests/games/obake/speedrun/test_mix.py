from collections import Counter
from itertools import pairwise

import pytest

from game.core.chance import Stream
from game.games.obake.content import mix
from game.games.obake.rules.category import Board, Category
from game.games.obake.rules.decks import BATH, DECKS, MIDNIGHT
from game.games.obake.rules.referee import Referee, rule_sets
from tests.games.obake.speedrun.running import begin

REFEREES = [Referee(deck, rules) for deck in DECKS.values() for rules in rule_sets(deck)]
# How many of each kind, in the order of `mix.kinds`, in a split of five and of ten.
MIXES = {
    "bath none 10": "32 73",
    "bath frog 10": "2111 4231",
    "bath towel 10": "1121 3241",
    "bath frog,language 10": "2111 4231",
    "bath frog,towel 10": "10111010 11131111",
    "bath frog,language,towel 10": "10101110 11311111",
    "classic none 10": "32 73",
    "classic book 10": "2111 4231",
    "midnight none 10": "2111 5311",
    "midnight mirror 10": "110111 421111",
    "midnight owl 10": "111101 321211",
    "midnight mirror,owl 10": "1011000110 1111111111",
}
every_rule_set = pytest.mark.parametrize("referee", REFEREES, ids=lambda each: str(Category(each, 0)))


@pytest.mark.parametrize(
    ("cards", "sizes"),
    [(1, (1,)), (9, (9,)), (10, (5, 5)), (11, (10, 1)), (30, (10, 10, 10)), (63, (10,) * 6 + (3,))],
)
def test_where_splits_fall(cards, sizes):
    assert Category(Referee(MIDNIGHT), cards).sizes == sizes


@every_rule_set
def test_every_split_has_the_same_mix_whatever_the_seed(referee, store):
    for cards in (1, 10, 17, referee.deck.size):
        category, orders = Category(referee, cards), set()
        options = {"deck": referee.deck.name, "rules": referee.rules, "cards": cards}
        for seed in range(3):
            kinds = [referee.judge(card).kind for card in begin(store, options, seed=seed).match.pile]
            orders.add(tuple(kinds))
            assert len(kinds) == cards
            for size, end in zip(category.sizes, category.ends, strict=True):
                assert Counter(kinds[end - size : end]) == Counter(mix.mix(referee, size))
        assert len(orders) > 1 or cards == 1


@every_rule_set
def test_five_cards_use_every_rule_and_ten_every_kind(referee):
    assert {part for kind in mix.mix(referee, 5) for part in kind.split("+")} == {
        "true",
        "absent",
        *referee.in_force,
    }
    assert set(mix.mix(referee, 10)) == set(mix.kinds(referee))


def test_the_mixes_that_records_rest_on_do_not_change():
    def counts(referee, size):
        return "".join(str(mix.mix(referee, size).count(kind)) for kind in mix.kinds(referee))

    assert {str(Category(each, 10)): f"{counts(each, 5)} {counts(each, 10)}" for each in REFEREES} == MIXES


def test_answers_are_even_and_owe_nothing_to_the_last():
    referee = Referee(BATH)
    cards, _spares = mix.deal(referee, [mix.mix(referee, 10)] * 250, Stream(1))
    pairs = Counter(pairwise(referee.judge(card).answer.what for card in cards))
    assert len(pairs) == 25
    assert (
        sum((count - 100) ** 2 / 100 for count in pairs.values()) < 51
    )  # chi-squared, 24 degrees, p = 0.001


def test_every_time_colour_and_reflected_piece_comes_up():
    referee = Referee(MIDNIGHT, ("mirror", "owl"))
    cards, _spares = mix.deal(referee, [mix.mix(referee, 10)] * 60, Stream(1))
    answers = {referee.judge(card).answer.what for card in cards}
    assert answers == {*MIDNIGHT.pieces, *MIDNIGHT.colours, *MIDNIGHT.times}


@every_rule_set
def test_a_board_reads_back_from_its_name(referee):
    board = Board(Category(referee, 30), "daily")
    assert Board.read(str(board)) == board


@pytest.mark.parametrize(
    "text", ["", "timed bath none", "weekly bath none 10", "timed attic none 10", "timed bath none x"]
)
def test_an_unknown_board_is_passed_over(text):
    assert Board.read(text) is None
