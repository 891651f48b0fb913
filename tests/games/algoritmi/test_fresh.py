from dataclasses import replace

import pytest

from game.core.chance import Stream
from game.core.errors import Refusal
from game.core.mode import run_to_end
from game.games.algoritmi.bots.rivals import Reading, readings
from game.games.algoritmi.content import fairness, fresh
from game.games.algoritmi.content.deck import printed
from game.games.algoritmi.content.fairness import judge
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.algorithms import RULES
from tests.games.algoritmi.shorthand import card_of

CARDS = {card.rule: card for card in printed()}


@pytest.mark.parametrize("name", CARDS)
def test_fresh_instances_are_fair_and_keep_the_card_s_words(name):
    card = CARDS[name]
    dealt = [fresh.fresh(card, Stream(seed, name)) for seed in range(2)]
    assert len({card.pairs, *(instance.pairs for instance in dealt)}) == 3
    for instance in dealt:
        assert replace(instance, pairs=card.pairs) == card
        assert len({pair.test for pair in instance.pairs}) == len(card.pairs)
        assert RULES[name].suits(instance.pairs)
        assert run_to_end(judge(instance)).fair


def test_a_seed_always_deals_the_same_instance():
    assert fresh.fresh(CARDS["bus"], Stream(7)) == fresh.fresh(CARDS["bus"], Stream(7))


def test_the_hidden_parameters_change_too():
    dealt = [fresh.fresh(CARDS["cannonballs"], Stream(seed)) for seed in range(8)]
    secrets = [[own.secret for own in readings("cannonballs") if own.fits(card.pairs)] for card in dealt]
    assert len({tuple(possible) for possible in secrets}) >= 4


def test_a_card_built_from_blocks_has_fresh_instances():
    card = card_of("rrrr>rrrr " * 5, blocks="zip | mirror", choose_first=True)
    assert run_to_end(judge(fresh.fresh(card, Stream(1)))).fair


@pytest.mark.parametrize("kind", [name for name, kind in blocks.KINDS.items() if kind.starts])
def test_tests_are_suggested_for_every_starting_block(kind):
    program = (blocks.default(kind),)
    suggested = run_to_end(fresh.tests_for(program, 5, Stream(kind)))
    assert len(suggested) == 5
    assert run_to_end(judge(card_of(suggested, blocks=blocks.to_text(program)))).fair


def test_a_home_made_card_has_no_fresh_instance():
    with pytest.raises(Refusal, match="no rule or blocks"):
        fresh.fresh(card_of("rrrr>rrrr " * 3), Stream(1))


def test_a_hopeless_card_is_refused():
    week = CARDS["scheherazade"]
    with pytest.raises(Refusal, match="no fair set of 5 tests"):
        fresh.fresh(replace(week, pairs=week.pairs[:5]), Stream(1))


def test_a_program_with_crowds_of_rivals_is_given_up_after_a_few_searches(monkeypatch):
    searches, field = [], fairness.fitting_rivals
    monkeypatch.setattr(
        fairness, "fitting_rivals", lambda *arguments: searches.append(1) or field(*arguments)
    )
    card = card_of("rrrr>rrrr " * 3, blocks="take 1 | keep red | keep blue")
    with pytest.raises(Refusal, match="no fair set of 3 tests"):
        fresh.fresh(card, Stream(1))
    assert 0 < len(searches) <= 5


def test_the_early_tests_of_a_fresh_instance_show_the_twist():
    half = RULES["rainbow"].half
    for seed in range(4):
        early = fresh.fresh(CARDS["rainbow"], Stream(seed)).pairs[:3]
        assert not any(Reading(half, secret, 0).fits(early) for secret in half.secrets)
