from collections import Counter

import pytest

from game.core.chance import Stream
from game.games.obake.content.dealer import SPARES, deal, pictures
from game.games.obake.rules.decks import BATH, DECKS, MIDNIGHT
from game.games.obake.rules.referee import Referee, rule_sets
from game.games.obake.rules.spotlight import OFFERS, Spotlight, offers_for

REFEREES = [Referee(deck, rules) for deck in DECKS.values() for rules in rule_sets(deck)]


@pytest.mark.parametrize("referee", REFEREES, ids=lambda each: "+".join((each.deck.name, *each.rules)))
def test_a_deck_is_valid_level_and_has_no_card_twice(referee):
    deck = referee.deck
    for seed in range(12):
        cards, spares = deal(referee, deck.size, seed)
        assert len({frozenset(card.items) for card in cards + spares}) == deck.size + SPARES
        assert [referee.read(str(card)) for card in cards + spares] == cards + spares
        verdicts = [referee.judge(card) for card in cards]
        answers = Counter(verdict.answer.what for verdict in verdicts)
        counts = [answers[piece] for piece in deck.pieces]
        assert max(counts) - min(counts) <= 4
        assert sum(bool(verdict.true_item) for verdict in verdicts) == deck.size // 3
        assert {rule for verdict in verdicts for rule in verdict.fired} == set(referee.in_force)


def test_a_seed_fixes_the_deal():
    referee = Referee(BATH)
    assert deal(referee, 10, 7) == deal(referee, 10, 7) != deal(referee, 10, 8)


def test_only_some_mirrors_reflect_and_only_under_the_rule():
    def reflecting(rules):
        cards = deal(Referee(MIDNIGHT, rules), 63, 1)[0]
        return {bool(card.reflection) for card in cards if card.item("mirror")}

    assert (reflecting(()), reflecting(("mirror",))) == ({False}, {False, True})


@pytest.mark.parametrize("referee", REFEREES, ids=lambda each: "+".join((each.deck.name, *each.rules)))
def test_the_spotlight_offers_the_right_answer_among_five(referee):
    for number, card in enumerate(deal(referee, referee.deck.size, 3)[0]):
        light = Spotlight(referee, card, Stream(number))
        order = [light.offer(step) for step in range(3 * OFFERS)]
        assert len(set(light.offers)) == OFFERS
        assert referee.judge(card).answer in light.offers
        assert all(set(order[lap : lap + OFFERS]) == set(light.offers) for lap in (0, 5, 10))
        assert all(order[step] != order[step + 1] for step in range(len(order) - 1))


def test_the_odd_offer_out_is_right_no_more_often_than_another():
    referee, alone = Referee(BATH, ("frog",)), 0
    for number, card in enumerate(deal(referee, 60, 1)[0] * 20):
        right = referee.judge(card).answer
        alone += sum(offer.what == right.what for offer in offers_for(referee, card, Stream(number))) == 1
    assert 0.16 < alone / 1200 < 0.24


@pytest.mark.parametrize(
    ("deck", "rules", "count"), [("bath", (), 120), ("bath", ("towel",), 148), ("midnight", ("owl",), 2280)]
)
def test_the_pictures_are_all_the_valid_cards(deck, rules, count):
    referee = Referee(DECKS[deck], rules)
    valid = set(pictures(referee))
    assert len(valid) == count
    assert all(referee.judge(picture).answer.what for picture in valid)
