from collections import Counter

import pytest

from game.core.mode import run_to_end
from game.games.algoritmi.bots.rivals import readings
from game.games.algoritmi.content.deck import printed
from game.games.algoritmi.content.fairness import judge
from game.games.algoritmi.rules.algorithms import RULES
from game.games.algoritmi.rules.card import TYPES, usual_points

CARDS = printed()


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.rule)
def test_a_card_follows_its_rule_and_is_fair(card):
    assert any(reading.fits(card.pairs) for reading in readings(card.rule))
    assert RULES[card.rule].suits(card.pairs)
    verdict = run_to_end(judge(card))
    assert verdict.fair, verdict.message


def test_the_pile_has_each_rule_once_in_a_good_mix():
    assert [card.number for card in CARDS] == list(range(1, len(RULES) + 1))
    assert {card.rule for card in CARDS} == set(RULES)
    assert len({card.name for card in CARDS}) == len(CARDS) >= 40
    assert all(sum(card.type == name for card in CARDS) >= 10 for name in TYPES)
    levels = Counter(card.difficulty for card in CARDS)
    assert all(abs(levels[name] - aim) <= 3 for name, aim in {"easy": 14, "normal": 16, "hard": 10}.items())
    assert sum(bool(card.story) for card in CARDS) >= len(CARDS) / 2


def test_special_rules_are_announced():
    other_points = [card for card in CARDS if card.points != usual_points(len(card.pairs))]
    chosen = [card for card in CARDS if card.choose_first]
    assert len(other_points) >= 3 and len(chosen) >= 3
    assert all(card.note for card in other_points + chosen)


@pytest.mark.parametrize(("number", "rule", "tests"), [(12, "scheherazade", 7), (13, "cannonballs", 6)])
def test_the_rulebook_s_numbered_cards(number, rule, tests):
    card = CARDS[number - 1]
    assert (card.rule, card.difficulty, card.type, len(card.pairs)) == (rule, "easy", "position", tests)
    assert card.points == (1, 2, *[3] * (tests - 3), 5)
