"""Two people who play by the event log, with real keys."""

import time

from game.core.chance import Stream
from game.core.mode import run_to_end
from game.games.algoritmi.content import deck
from game.games.algoritmi.rules.card import COLOURS
from game.games.arti_eksi.bots import guessers
from game.games.arti_eksi.rules.clue import Clue, Line
from game.games.arti_eksi.rules.codes import Numbers
from game.games.obake.rules.options import DeckOptions
from tools.xvfb import LABELS


def enter_until(desk, *events):
    """Presses Enter through menus and rules cards."""
    for _press in range(40):
        desk.tap("Enter", gap=0)
        for _look in range(40):
            time.sleep(0.025)
            if event := desk.poll(*events):
                return event
    raise AssertionError(f"Enter never led to {events}")


def grab(desk, started, seat_for, rules=(), hurry=True):
    """Answers every card rightly, from the seat that `seat_for(number)` names."""
    referee, number = DeckOptions(rules=rules).referee, 0
    while (event := desk.next("card_shown", "match_ended"))["event"] == "card_shown":
        seat, answer = seat_for(number), referee.judge(referee.read(event["card"])).answer
        time.sleep(0.25)
        desk.tap(*(LABELS[started["seats"][seat]["keys"][key]] for key in referee.keys_for(answer)), gap=0.01)
        assert desk.next("verdict")["winners"] == [seat]
        number += 1
        if hurry:
            time.sleep(0.52)
            desk.tap("Enter", gap=0)
    return event


def crack(desk, length):
    """Both guess by their own clues until the game ends."""
    lines, seat = ([], []), 0
    while True:
        desk.tap(*run_to_end(guessers.choose("hard", Numbers(length), lines[seat], Stream(0))), "Enter")
        clue = desk.next("clue")
        lines[clue["seat"]].append(Line(clue["guess"], Clue(clue["plus"], clue["minus"])))
        seat = 1 - clue["seat"]
        time.sleep(0.3)
        if ended := desk.poll("game_ended"):
            return ended


def foresee(desk, claims=()):
    """Whoever has the turn builds the right answer. Returns the scored tests."""
    number = desk.next("round_started")["card"]
    card = next(card for card in deck.printed() if card.number == number)
    scored = []
    for _try in range(100):
        desk.tap(
            *claims, *(str(COLOURS.index(ball) + 1) for ball in card.pairs[len(scored)].answer), gap=0.03
        )
        time.sleep(0.2)
        desk.tap("Enter", gap=0.4)
        scored += filter(None, [desk.poll("test_scored")])
        if len(scored) == len(card.pairs):
            return scored
    raise AssertionError("the card never ended")
