import pytest

from game.core.mode import run_to_end
from game.games.algoritmi.bots import rivals
from game.games.algoritmi.bots.near_misses import ANSWER_TWISTS, TEST_TWISTS
from game.games.algoritmi.content.deck import printed
from game.games.algoritmi.rules import blocks
from tests.games.algoritmi.shorthand import column, columns, pairs


def fitting(played):
    return run_to_end(rivals.fitting(played))


@pytest.mark.parametrize("card", printed()[::4], ids=lambda card: card.rule)
def test_what_is_found_fits_and_the_card_s_own_rule_is_there(card):
    for count in range(4):
        found = fitting(card.pairs[:count])
        assert card.rule in {rival.rule for rival in found}
        assert all(rival.fits(card.pairs[:count]) for rival in found)
        weights = [rival.weight for rival in found]
        assert weights == sorted(weights, reverse=True) and 0 < weights[-1] <= weights[0] <= 1


@pytest.mark.parametrize(
    ("played", "description"),
    [
        ("...r/wwkk>wwrw ...r/wwwk>wwwr ...r/kwkk>wrww", "floor. But the two columns change places first."),
        ("wwkk>wrww wwwk>rwww kwkk>wwrw", "floor. But the answer is upside down."),
        ("wwkk>wwbw wwwk>wwwb kwkk>wbww", "floor. But two colours are swapped: red and blue."),
        ("wwkk>wrww wwwk>wwrw kwkk>rwww", "floor. But everything ends one floor higher."),
        ("k.../k...>wkkk k...>wwkk", "both columns. But a stack has one ball more."),
        ("kwww>rwww wwkw>wwrw", "The red ball stops beside the highest black ball."),
        ("rrrr>rgby bbbb>rgby", "The answer is always the same."),
        ("rrrr>rgby bbbb>rgby", "The last answer, again."),
        ("rg../bb..>wwgr .r.b/g...>ywrg", "Turn blue into yellow."),
    ],
)
def test_the_near_misses_of_a_person_are_among_the_rivals(played, description):
    assert any(rival.describe().endswith(description) for rival in fitting(pairs(played)))


def test_the_shortcuts_lose_no_rival():
    played = pairs("wwkk/...r>wwrw wkww/...r>wwwr")
    found = fitting(played)
    twisted = [
        rivals.NearMiss(own, twist, 0)
        for own in rivals.readings("lift")
        for twist in TEST_TWISTS + ANSWER_TWISTS
    ]
    expected = {rival.describe() for rival in twisted if rival.fits(played)}
    assert expected and expected <= {rival.describe() for rival in found}

    played = pairs("rg../b...>wwgr .b.r/..y.>rwbw")
    every = [block for name in blocks.KINDS for block in blocks.variants(name)]
    starts = [block for block in every if blocks.KINDS[block.kind].starts]
    programs = {(start, step) for start in starts for step in every if step not in starts}
    expected = {program for program in programs if rivals.built(program).fits(played)}
    found = {rival.program for rival in fitting(played) if isinstance(rival, rivals.Built)}
    assert expected and expected == {program for program in found if len(program) == 2}


def test_the_forecast_favours_the_simplest_rule():
    played = pairs("wwkk/...r>wwrw kkkk/...r>rwww")
    weights = run_to_end(rivals.forecast(fitting(played), played, columns("wkww/...r")))
    assert list(weights)[:2] == [column("wwwr"), column("wrww")]


def test_the_search_comes_in_many_slices():
    assert sum(1 for _ in rivals.fitting(printed()[0].pairs[:2])) > 100
