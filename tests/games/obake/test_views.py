"""No view holds what its seat may not know, and a preview is the view that will come."""

import pytest

from game.core.match import MS
from game.games.obake.rules.actions import Show, Spot
from game.games.obake.rules.views import Phase
from tests.games.obake.playing import GHOST, Game, play_due
from tests.games.obake.speedrun import running

FROG = "white ghost, grey frog"  # say ghost


def views(match):
    return [match.view(seat) for seat in (None, *range(len(match.scores)))]


@pytest.mark.parametrize("layout", ["direct", "spotlight"])
def test_deals_look_alike_until_their_first_different_card_is_turned(layout):
    one, other = (Game(cards=[GHOST, card], layout=layout) for card in (FROG, "red brush, green ghost"))
    while one.match.pile:
        assert views(one.match) == views(other.match)
        play_due(one.runner)
        play_due(other.runner)
    assert one.match.view(None).card != other.match.view(None).card


def test_runs_look_alike_until_a_card_is_turned():
    one, other = (running.begin(None, seed=seed) for seed in (1, 2))
    while one.match.phase is not Phase.LIVE:
        assert views(one.match) == views(other.match)
        play_due(one)
        play_due(other)
    assert one.match.view(None).card != other.match.view(None).card
    assert one.match.view(0).verdict is None


def test_only_a_mistake_changes_what_the_others_see_of_a_live_race():
    game = Game(4, cards=[FROG], rules=["frog"]).show()
    before = game.match.view(None), game.match.view(3)
    game.press(300, 0, "say")
    game.press(400, 0, "ghost")
    game.press(450, 1, "bath")  # too late to count as a mistake
    assert (game.match.view(None), game.match.view(3)) == before
    assert game.match.view(0).own is None


def test_a_mistake_shows_who_is_out_but_not_what_they_answered():
    one, other = Game().show(), Game().show()
    one.press(300, 0, "frog")
    other.press(310, 0, "bath")
    assert views(one.match) == views(other.match)
    assert (one.match.view(None).wrong, one.match.view(None).outcome) == ({0}, None)


@pytest.mark.parametrize("layout", ["direct", "spotlight"])
def test_a_preview_is_the_view_to_come_and_changes_nothing(layout):
    game, untouched, previewed = Game(layout=layout), Game(layout=layout), set()
    for each in (game, untouched):
        each.until(Phase.WAITING).press(100, 0, "take" if layout == "spotlight" else "frog")
    while game.match.now < 30_000 * MS:
        due = game.match.due()
        preview = game.match.preview(due)
        assert views(game.match) == views(untouched.match)
        previewed.add(type(due.action))
        play_due(game.runner)
        play_due(untouched.runner)
        assert preview == game.match.view(None) == untouched.match.view(None)
    assert Show in previewed and (Spot in previewed) == (layout == "spotlight")
