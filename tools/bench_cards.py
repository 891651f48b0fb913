"""Judges every printed card, fresh instances of every rule and invented cards, and times the dealing."""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

from game.core.chance import Stream
from game.core.mode import run_to_end
from game.games.algoritmi.content import endless, fairness, fresh
from game.games.algoritmi.content.deck import printed
from game.games.algoritmi.rules.card import DIFFICULTIES, Card

DEAL_LIMIT_MS = 500

_COLD_DEAL = """
import sys, time
from pathlib import Path
start = time.perf_counter()
from game.games.algoritmi.content.card_file import read_card
from game.games.algoritmi.content.fresh import fresh
from game.core.chance import Stream
from game.core.paths import LEVELS
fresh(read_card(next(LEVELS.glob(f"algoritmi/{int(sys.argv[1]):02}-*.tmx"))), Stream("cold"))
print(1000 * (time.perf_counter() - start))
"""


def _cold_ms(card: Card) -> float:
    """In a new process, with the imports and the reading of the card."""
    command = [sys.executable, "-c", _COLD_DEAL, str(card.number)]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def _row(title: str, deal: Callable[[Stream], Card], count: int) -> tuple[int, float]:
    """Prints one line, and returns the number of unfair cards and the slowest deal."""
    cards, times = [], []
    for seed in range(count):
        start = time.perf_counter()
        cards.append(deal(Stream(seed, title)))
        times.append(1000 * (time.perf_counter() - start))
    fair = sum(run_to_end(fairness.judge(card)).fair for card in cards)
    different = len({card.pairs for card in cards})
    print(f"{title:16} {fair:5} {different:9} {statistics.median(times):9.0f} {max(times):8.0f}", flush=True)
    return count - fair, max(times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100, help="instances of each rule (default 100)")
    parser.add_argument("rules", nargs="*", help="rule ids (default: all, and invented cards)")
    arguments = parser.parse_args()
    cards = [card for card in printed() if not arguments.rules or card.rule in arguments.rules]
    fair = sum(run_to_end(fairness.judge(card)).fair for card in cards)
    print(f"printed cards: {fair} of {len(cards)} fair")
    print(f"{'':16} {'fair':>5} {'different':>9} {'median ms':>9} {'worst ms':>8}")
    rows = [_row(str(card.rule), partial(fresh.fresh, card), arguments.count) for card in cards]
    for difficulty in () if arguments.rules else DIFFICULTIES:
        invent = partial(endless.invent, difficulty=difficulty)
        rows.append(_row(f"invented {difficulty}", invent, arguments.count))
    unfair, slowest = sum(row[0] for row in rows), max(row[1] for row in rows)
    cold = max(map(_cold_ms, cards))
    print(f"dealt: {len(rows) * arguments.count}, unfair: {unfair}")
    print(f"slowest deal: {slowest:.0f} ms; from a cold start: {cold:.0f} ms; limit: {DEAL_LIMIT_MS} ms")
    return int(fair < len(cards) or unfair > 0 or max(slowest, cold) > DEAL_LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
