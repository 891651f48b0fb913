from dataclasses import replace
from itertools import product

import pytest

from game.core.chance import Stream
from game.core.controls import Phone
from game.core.match import Seat
from game.games.algoritmi.bots.rivals import readings
from game.games.algoritmi.content import deck
from game.games.algoritmi.content.explanations import DETAILS, explanation
from game.games.algoritmi.content.fresh import fresh
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.algorithms import RULES
from game.games.algoritmi.rules.algorithms.columns import hung
from game.games.algoritmi.rules.card import COLOURS
from game.games.algoritmi.rules.view import Phase
from game.games.algoritmi.scenes.phone import AlgoritmiPad
from game.storage.store import Store
from tests.games.algoritmi.table import Table

each_card = pytest.mark.parametrize("card", deck.printed(), ids=lambda card: card.rule)


@each_card
def test_it_names_every_colour_that_the_machine_brings_in(card):
    brought, seen = set(), {"white"}
    for (one, two), answer in card.pairs:
        seen = {"white", *one, *two, *(seen if RULES[card.rule].memory else ())}
        brought |= set(answer) - seen
    assert {colour for colour in brought if colour not in explanation(card).lower()} == set()


@each_card
def test_it_tells_apart_all_the_hidden_facts_that_its_rule_can_have(card):
    secrets = RULES[card.rule].whole.secrets
    if len(secrets) > 1 and card.rule != "scheherazade":  # whose hidden fact is the answers themselves
        assert len({DETAILS[card.rule](secret) for secret in secrets}) == len(secrets)
        own = next(each.secret for each in readings(card.rule) if each.fits(card.pairs))
        assert explanation(card).endswith(DETAILS[card.rule](own))


def test_every_duel_of_the_dragons_goes_as_their_explanation_says():
    printed = deck.printed()[28]
    texts = set()
    for card in (printed, *(fresh(printed, Stream(seed)) for seed in range(4))):
        texts.add(text := explanation(card))
        for (one, two), answer in card.pairs:
            for left, right, winner in zip(one, two, answer, strict=True):
                beaten = right if winner == left else left
                assert winner == "white" if left == right else f"{winner} beats {beaten}" in text
        assert explanation(replace(card, explanation=text)) == text
    assert len(texts) == 2


def test_the_mix_block_does_to_every_two_balls_what_it_says():
    mix = blocks.default("mix")
    assert blocks.label(mix) == (
        "Mix each floor: red and blue make violet, yellow and blue green, other different colours black. "
        "One colour, alone or twice, stays."
    )
    said = {frozenset(("red", "blue")): "violet", frozenset(("yellow", "blue")): "green"}
    for left, right in product(COLOURS, repeat=2):
        paints = frozenset((left, right)) - {"white"}
        wanted = said.get(paints, "black") if len(paints) == 2 else next(iter(paints), "white")
        assert blocks.begin(mix, (hung([left]), hung([right])))[0] == wanted


@pytest.mark.parametrize("kind", blocks.KINDS)
def test_a_block_names_its_values_and_every_colour_that_it_brings_in(kind):
    labels = [blocks.label(block).lower() for block in blocks.variants(kind)]
    assert len(set(labels)) == len(labels)
    for block, label in zip(blocks.variants(kind), labels, strict=True):
        for left, right in product(COLOURS, repeat=2):
            test = hung([left, right]), hung([right])
            answer = blocks.begin(block, test) if blocks.KINDS[kind].starts else blocks.step(block, test[0])
            assert all(colour in label for colour in set(answer) - {left, right, "white"})


def test_a_gamemaster_s_phone_tells_the_hidden_facts_too(tmp_path):
    seats = (Seat("One", control=Phone("1")), Seat("Two", avatar=1))
    match = Table(Store(tmp_path), seats, 29, gamemaster="rotate").until(Phase.STORY).match
    assert "Here red beats" in AlgoritmiPad(match.setup, 0).screen(match.view(0)).info[-1].text
