"""Six people at one real keyboard, from joining to the podium."""

import time

import pytest

from game.storage.store import Store
from tests.real_keys.test_games import podium_is_up
from tools.xvfb import LABELS, wait_for

pytestmark = pytest.mark.slow


def test_a_show_of_six_needs_no_key_but_the_players_own(desk):
    desk.start("play", "party", "--style", "show", "--rounds", 3, "--seed", 5)
    desk.tap(*"QPZMTB", "Enter")
    games, asked, doors = [], 0, 0
    wanted = "match_started", "offered", "answered", "turn_began", "pointed", "bucket_fell", "party_ended"
    while (event := desk.next(*wanted))["event"] != "party_ended":
        if event["event"] == "match_started":
            games.append(event["game"])
            hands = [[LABELS[seat["keys"][f"offer{at}"]] for at in (1, 2, 3)] for seat in event["seats"]]
        elif event["event"] == "turn_began":
            trickster, doors = event["trickster"], doors + 1
            desk.tap(hands[trickster][0])  # hides the bucket
            time.sleep(2.5)  # a quiet makes the last press count
            desk.tap(hands[trickster][0])  # and calls that door safe
        elif event["event"] == "pointed":
            assert event["door"] == 0
            time.sleep(1.5)
            desk.tap(hands[trickster][0])  # ends the dare
            picks = [None if seat == trickster else seat % 3 for seat in range(6)]
            desk.tap(*(hand[pick] for hand, pick in zip(hands, picks, strict=True) if pick is not None))
        elif event["event"] == "offered":
            asked += 1
            picks = [(seat + asked) % 3 for seat in range(6)]
            time.sleep(0.3)
            desk.tap(*(hand[pick] for hand, pick in zip(hands, picks, strict=True)), gap=0.02)
        else:
            assert event["picks"] == picks
            scores = event["scores"]
    assert games == ["obake", "code-quiz", "algoritmi", "obake", "bucket"] and asked > 24 and doors == 2
    assert event["scores"] == scores  # the last door settles the party
    wait_for(lambda: podium_is_up(desk), "the podium")
    assert len(Store(desk.folder / "data").history()) == 5
