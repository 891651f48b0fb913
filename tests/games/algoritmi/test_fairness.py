from dataclasses import replace

import pytest

from game.core.chance import Stream
from game.core.mode import run_to_end
from game.games.algoritmi.bots.rivals import remembering
from game.games.algoritmi.content.deck import printed
from game.games.algoritmi.content.fairness import judge
from game.games.algoritmi.rules.algorithms import RULES
from game.games.algoritmi.rules.card import Pair
from tests.games.algoritmi.shorthand import card_of, pairs

LIFT = "wwkk/...r>wwrw kkkk/...r>rwww wkww/...r>wwwr kkwk/...r>wrww"


def verdict_on(*arguments, **fields):
    return run_to_end(judge(card_of(*arguments, **fields)))


def card_that_hides_half_of(rule):
    """Half of the rule explains every pair but the last, and the early tests are all different."""
    stream = Stream("teeth", rule.id)
    for _ in range(2000):
        secret, belief = stream.choice(rule.whole.secrets), stream.choice(rule.half.secrets)
        played = []
        for _ in range(100):
            test = rule.draw(stream)
            answer, believed = rule.whole.answer(secret, played, test), rule.half.answer(belief, played, test)
            if not answer or not believed or test in [pair.test for pair in played]:
                continue
            if answer == believed and len(played) < 6:
                played.append(Pair(test, answer))
            elif answer != believed and len(played) >= 2:
                return card_of([*played, Pair(test, answer)], rule.id)
    raise AssertionError(f"the half of {rule.id} never passes for the whole")


@pytest.mark.parametrize("name", RULES)
def test_a_card_that_hides_part_of_its_rule_fails_with_two_rivals(name):
    card = card_that_hides_half_of(RULES[name])
    verdict = run_to_end(judge(card))
    assert verdict.status == "unfair"
    (own, answer), (_, other_answer) = verdict.rivals
    *earlier, last = card.pairs
    assert own.rule == name and answer == last.answer != other_answer
    for rival, given in verdict.rivals:
        assert rival.fits(earlier) and rival.answer(earlier, last.test) == given
        assert rival.describe() in verdict.message and "–".join(given) in verdict.message


def test_fair_is_not_called_a_proof():
    verdict = verdict_on(LIFT, "lift")
    assert verdict.fair and "unambiguous among our rules" in verdict.message


def test_a_wrong_answer_is_named():
    verdict = verdict_on(LIFT.replace("wwwr", "wwwb"), "lift")
    assert (verdict.status, verdict.message) == ("unfair", "The answer to test 3 does not follow the rule.")


def test_the_last_test_may_not_repeat():
    verdict = verdict_on(LIFT + " wwkk/...r>wwrw", "lift")
    assert (verdict.status, verdict.message) == ("unfair", "The last test repeats an earlier one.")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "no rule or blocks"),
        ({"rule": "{oops}"}, "no rule named '{oops}'"),
        ({"blocks": "take 9"}, "take 1/2"),
    ],
)
def test_a_card_without_a_usable_rule_cannot_be_judged(fields, cause):
    verdict = verdict_on(LIFT, **fields)
    assert verdict.status == "unjudged" and cause in verdict.message


def test_every_choice_of_the_first_test_must_be_fair():
    played = "rrbr/grrb>rrrr gbgy/gygr>gggg rrby/bgbb>bbbb bbyg/grgg>gggg"
    assert verdict_on(played, "fashion").fair
    verdict = verdict_on(played, "fashion", choose_first=True)
    assert verdict.status == "unfair" and verdict.message.startswith("If test 4 is chosen first")


def test_a_card_with_a_memory_cannot_offer_a_choice():
    card = next(card for card in printed() if RULES[card.rule].memory)
    verdict = run_to_end(judge(replace(card, choose_first=True)))
    assert verdict.status == "unfair" and "memory" in verdict.message


def test_a_long_program_meets_its_own_near_misses():
    program = "take 1 | recolour red blue | recolour green yellow | mirror | recolour violet black"
    early = "rg../b...>wwyb .grr/.g..>bbyw gr.g/r..r>ywby"
    assert verdict_on(early + " r.g./gg..>wywb", blocks=program).fair
    verdict = verdict_on(early + " v.g./gg..>wywk", blocks=program)
    assert verdict.status == "unfair" and len(verdict.rivals) == 2


@pytest.mark.parametrize(
    "card", [card for card in printed() if card.choose_first], ids=lambda card: card.rule
)
def test_the_quick_check_of_each_opening_agrees_with_judging_every_order(card):
    for played in (card.pairs, card.pairs[1:], card.pairs[:3]):
        orders = [(played[first], *played[:first], *played[first + 1 :]) for first in range(len(played))]
        each = all(verdict_on(order, card.rule).fair for order in orders)
        assert verdict_on(played, card.rule, choose_first=True).fair == each


def test_the_rivals_with_a_memory_depend_on_the_order():
    played = pairs("..gy/....>wwww .rgy/..gy>wwgy")
    assert "sloth" in [rival.rule for rival in run_to_end(remembering(played))]
    assert "sloth" not in [rival.rule for rival in run_to_end(remembering(played[::-1]))]
