"""From the title screen to the results, on a real X display."""

import subprocess
import sys
import time

import pytest

from game.app.catalogue import open_replay
from game.storage.store import Store
from tests.needs import program
from tests.program import ROOT
from tests.real_keys import hands
from tools.xvfb import wait_for

pytestmark = pytest.mark.slow
GOLD = (255, 200, 87)


def remember(desk, game, **options):
    store = Store(desk.folder / "data")
    store.settings.options[game] = options
    store.save_settings()


def podium_is_up(desk):
    """The winner's step is the only large patch of gold in the middle of the screen."""
    picture = desk.picture()
    middle = picture.crop((300, 400, picture.width - 300, 600))
    return dict(map(reversed, middle.getcolors(1 << 24))).get(GOLD, 0) > 20_000


def check_the_end(desk, ended, scores):
    wait_for(lambda: podium_is_up(desk), "the podium")
    (record,) = Store(desk.folder / "data").history()
    assert ended["scores"] == list(record.scores) == list(open_replay(record.replay).scores) == scores


def test_obake_catch(desk):
    remember(desk, "obake", cards=10)
    desk.start()
    started = hands.enter_until(desk, "match_started")
    ended = hands.grab(desk, started, lambda number: int(number % 3 > 0), hurry=False)
    check_the_end(desk, ended, [4, 6])


def test_arti_eksi(desk):
    desk.start()
    desk.tap("Right")
    hands.enter_until(desk, "match_started")
    desk.tap(*"2483", "Enter", *"9071", "Enter")
    desk.tap(*"1123", "Enter", *["Backspace"] * 4)  # refused, and costs nothing
    desk.tap("Num 1", "Num 2", *"34", "Num Enter", *"8253", "Enter", *"9071", "Enter")
    assert desk.next("game_ended")["secrets"] == ["2483", "9071"]
    clues = [
        (each["seat"], each["guess"], each["plus"], each["minus"]) for each in desk.events if "guess" in each
    ]
    assert clues == [(0, "1234", 0, 1), (1, "8253", 1, 2), (0, "9071", 4, 0)]
    time.sleep(1.5)
    desk.tap("Enter", *"5678", "Enter", *"1023", "Enter", *"1234", "Enter", *"1023", "Enter")
    ended = desk.next("match_ended")
    time.sleep(1.5)
    desk.tap("Enter")
    check_the_end(desk, ended, [2, 0])


def test_algoritmi(desk):
    remember(desk, "algoritmi", rounds=1)
    desk.start()
    desk.tap("Right", "Right")
    hands.enter_until(desk, "match_started")
    scores = [0, 0]
    for test in hands.foresee(desk):
        right = [pawn["seat"] for pawn in test["pawns"] if pawn["answer"] == test["answer"]]
        for seat in right:
            scores[seat] += test["points"] + (seat == right[0])
    assert min(scores) > 0
    check_the_end(desk, hands.enter_until(desk, "match_ended"), scores)


def test_a_party_from_joining_to_the_podium(desk):
    desk.start("play", "party", "--rounds", 3, "--seed", 3)
    desk.tap("Q", "P")
    first = hands.grab(desk, hands.enter_until(desk, "match_started"), lambda _number: 1)
    assert first["scores"] == [0, 32]
    assert hands.enter_until(desk, "match_started")["game"] == "arti-eksi"
    hands.crack(desk, 3)
    assert hands.enter_until(desk, "match_started")["game"] == "algoritmi"
    hands.foresee(desk, claims="PQ")
    scores = hands.enter_until(desk, "party_ended")["scores"]
    wait_for(lambda: podium_is_up(desk), "the podium")
    assert [record.game for record in Store(desk.folder / "data").history()] == [
        "obake",
        "arti-eksi",
        "algoritmi",
    ]
    assert scores[1] > scores[0]


LABELS = """
import pygame
from game.core.controls import Key
from game.engine.labels import Labels
pygame.display.init()
print(*(Labels().of(Key(scancode)) for scancode in (4, 12, 51, 52)))
"""


@pytest.mark.parametrize(
    ("layout", "labels"),
    [("us", "A I ; '"), ("tr", "A I Ş İ"), ("fi", "A I Ö Ä"), ("jp", "A I ; :"), ("fr", "Q I M Ù")],
)
def test_the_same_physical_keys_play_under_every_layout(desk, layout, labels):
    desk.tap("Shift")  # X takes on the test keyboard's own layout at its first key
    subprocess.run([program("setxkbmap"), layout], env=desk.environment, check=True)
    asked = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", LABELS],
        env=desk.environment,
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
    )
    assert asked.stdout.splitlines()[-1] == labels
    desk.start("play", "obake", "--players", 2, "--deck", "midnight", "--cards", 1)
    seats = desk.next("match_started")["seats"]
    desk.next("card_shown")
    desk.tap("C", "M", "C", *"QAWSEDRFT", "[", gap=0.01)
    desk.next("verdict")
    pressed = [(each["seat"], each["action"]) for each in desk.events if each["event"] == "press"]
    pieces = [action for action in seats[0]["keys"] if action != "say"]
    assert pressed == [(0, "say"), (1, "say"), (0, "say"), *((0, piece) for piece in pieces), (1, pieces[-1])]
    desk.start("play", "arti-eksi", "--players", 2)
    desk.next("match_started")
    desk.tap("Enter", "Enter", *"1290", "Enter")
    assert desk.next("clue")["guess"] == "1290"
