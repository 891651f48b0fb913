"""How Algoritmi's bots fare against a copycat and a thinker, and how quickly a match starts.

python -m tools.bench_algoritmi
"""

import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, wraps
from itertools import product
from pathlib import Path
from unittest.mock import patch

from game.core.chance import Stream
from game.core.match import BOT_LEVELS, BotLevel, Seat, Timed
from game.core.mode import Thinking, run_to_end
from game.core.runner import Runner
from game.core.seating import line_up
from game.games.algoritmi.bots import guesser
from game.games.algoritmi.content import deck
from game.games.algoritmi.mode import MODE
from game.games.algoritmi.rules.actions import AlgoritmiAction, Choose, Claim, Place
from game.games.algoritmi.rules.board import READY_MADE
from game.games.algoritmi.rules.card import Answer, Card, Pair, Test
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.rules.stored_card import StoredCard
from game.games.algoritmi.rules.view import Phase, TableView
from game.storage.store import Store

PLAYERS = ("bot", "copycat", "thinker")
# The thinker never copies. Each pair gives it this chance of seeing the rule, half from the first.
THINKER_INSIGHT = 0.5


@contextmanager
def remembering() -> Iterator[None]:
    """The same cards are played many times over, so each search is made once."""
    search = guesser.reasoned
    known = cache(lambda pairs, test: run_to_end(search(pairs, test)))

    @wraps(search)
    def remembered(pairs: tuple[Pair, ...], test: Test) -> Thinking[Answer | None]:
        yield
        return known(pairs, test)

    with patch.object(guesser, "reasoned", remembered):
        yield


def _answer(player: str, view: TableView, bot_seat: int, stream: Stream) -> Answer:
    assert view.round
    pairs = view.round.pairs
    copied = next((pawn.answer for pawn in view.pawns if pawn.seat == bot_seat), None)
    if player == "copycat":
        return copied or stream.fork(len(pairs)).choice(READY_MADE)
    if any(stream.chance(THINKER_INSIGHT / (1 if seen else 2)) for seen in range(len(pairs))):
        return run_to_end(guesser.reasoned(pairs, view.round.tests[0])) or READY_MADE[0]
    return stream.fork(len(pairs)).choice(READY_MADE)


def _move(view: TableView, seed: int, names: Sequence[str]) -> AlgoritmiAction | None:
    """A person's next action. In a race the copycat waits for the bot, and the thinker does half the time."""
    bot_seat = names.index("bot")
    for seat, name in enumerate(names):
        if name == "bot" or not view.round:
            continue
        stream = Stream(seed, name)
        if seat == view.turn:
            choosing = view.phase is Phase.CHOOSING
            return Choose(seat, 0) if choosing else Place(seat, _answer(name, view, bot_seat, stream))
        eager = name == "thinker" and stream.fork("claim", len(view.round.pairs)).chance(0.5)
        if seat in view.unclaimed and (eager or bot_seat not in (view.turn, *view.unclaimed)):
            return Claim(seat)
    return None


def tournament(level: BotLevel, cards: Sequence[Card], games: int, race: bool) -> dict[str, float]:
    """Points a card, at a table of one bot, one who always copies it, and one who thinks. Seats rotate."""
    totals = dict.fromkeys(PLAYERS, 0)
    with tempfile.TemporaryDirectory() as folder:
        for seed, card in enumerate(card for card in cards for _game in range(games)):
            names = [PLAYERS[(seat + seed) % len(PLAYERS)] for seat in range(len(PLAYERS))]
            seats = tuple(Seat(name, level if name == "bot" else None) for name in names)
            setup = MODE.setup(
                seed, seats, AlgoritmiOptions(card=StoredCard.of(card), turns="race" if race else "clockwise")
            )
            runner = Runner.begin(MODE, setup, Store(Path(folder)))
            while not runner.match.over:
                if runner.think():
                    continue
                move = _move(runner.match.view(None), seed, names)
                if timed := Timed(runner.match.now, move) if move else runner.upcoming():
                    runner.apply(timed.t_ns, timed.action)
            for name, score in zip(names, runner.match.scores, strict=True):
                totals[name] += score
    return {name: total / (len(cards) * games) for name, total in totals.items()}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for pile in ("order", "order", "fresh", "endless"):
            start = time.perf_counter()
            runner = Runner.begin(
                MODE, MODE.setup(1, line_up(1, 6), AlgoritmiOptions(pile=pile)), Store(Path(folder))
            )
            runner.advance(0)
            print(f"starting a match, pile {pile}: {1000 * (time.perf_counter() - start):.0f} ms")
    with remembering():
        for race, level in product((False, True), BOT_LEVELS):
            points = tournament(level, deck.printed(), 60, race)
            figures = (f"{name} {each:.1f}" for name, each in points.items())
            print(f"points a card, {'race' if race else 'clockwise'}, {level} bot:", *figures)


if __name__ == "__main__":
    main()
