"""Plays parties of equal bots through the real matches, and reports how often each seat wins.

python -m tools.bench_party [--parties 2000] [--seats 2 4 8] [--rounds 3] [--style classic]
    [--workers 2] [--first equal]

It fails if a seat wins more than its share by over 3 percentage points. A shared win is split.
A show also fails unless its leader before the finale wins 50 to 75% of the parties of six.
It reports how many finales were open at the last door: a dry second would have passed a wet leader.
`--first` puts someone else in a show's first seat, and then only reports:
  master       a master bot among normal ones
  junior       takes 2.5 s and gets one in four wrong, among parents who take 0.8 s and get one in 25 wrong
  slow-junior  the same in Obake Catch and an easy bot in the two thinking games, among normal bots
"""

import argparse
import math
import sys
import tempfile
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean, median
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from game.app import catalogue
from game.app.party.party import Party, places_of
from game.app.party.programme import Programme, Style
from game.core import seating
from game.core.chance import Stream
from game.core.choosing import Pick
from game.core.match import MS, AnySetup, Event, Timed
from game.core.mode import Bot
from game.core.runner import AnyRunner, Runner
from game.games.algoritmi.rules.together import Together
from game.games.arti_eksi.rules.clue import contradicted
from game.games.arti_eksi.rules.quiz import QuizView
from game.games.obake.bots import BotProfile, TableBot
from game.games.obake.rules.bucket import BucketFell, TurnBegan
from game.games.obake.rules.last_door import LAST_STAKE
from game.games.obake.rules.options import TableOptions
from game.storage.store import Store
from tools.bench_obake import CHILD, QUICK

LIMIT = 3.0  # percentage points

First: TypeAlias = Literal["equal", "master", "junior", "slow-junior"]


class Result(NamedTuple):
    wins: list[float]  # each seat's share
    held: float  # the share of whoever led before a show's finale
    open: bool  # at a show's last door
    margin: int  # over the second, at the end


class _Picker:
    """It picks in the thinking games. It is told the right offer, so that it errs at a set rate."""

    def __init__(self, seat: int, profile: BotProfile, right: Callable[[Any], int], stream: Stream) -> None:
        self._seat, self._profile, self._right, self._stream = seat, profile, right, stream

    def question(self, view: Any) -> int | None:
        asked = view.question
        return asked.opened_ns if asked and not asked.reveal and self._seat not in asked.picked else None

    def plan(self, view: Any) -> Timed[Pick]:
        offer = (self._right(view) + self._stream.chance(self._profile.slips)) % view.question.count
        thinking_ns = round(self._profile.reaction_ms * MS * self._stream.uniform(0.75, 1.25))
        return Timed(view.question.opened_ns + thinking_ns, Pick(self._seat, offer))


def _begin(setup: AnySetup, store: Store, first: First) -> AnyRunner:
    usual = catalogue.modes()[setup.game]

    def right(view: Any) -> int:
        if isinstance(view, QuizView):
            return next(at for at, code in enumerate(view.offers) if not contradicted(code, view.lines))
        match = runner.match
        assert isinstance(match, Together)
        return match.offers.index(match.round.pile[match.round.answered].answer)

    def bot(setup: AnySetup, seat: int, stream: Stream) -> Bot[Any, Any]:
        profile = CHILD if setup.seats[seat].junior else QUICK if first == "junior" else None
        if profile and isinstance(setup.options, TableOptions):
            return TableBot(profile, setup.options, seat, stream)
        if profile and first == "junior" and setup.game in ("code-quiz", "algoritmi"):
            return _Picker(seat, profile, right, stream)
        return usual.bot(setup, seat, stream)

    mode = copy(usual)
    mode.bot = bot  # type: ignore[method-assign]
    runner = Runner.begin(mode, setup, store)
    return runner


def play_party(folder: Path, seats: int, programme: Programme, first: First, seed: int) -> Result:
    store, bots = Store(folder), list(seating.line_up(0, seats))
    if first != "equal":
        bots[0] = replace(bots[0], bot="hard" if first == "master" else "easy", junior=first != "master")
    # A show's rounds depend on how many share the keyboard, so it is planned for people.
    people = [replace(seat, bot=None) for seat in bots]
    party = Party.of(seed, people if programme.style == "show" else bots, programme, True)
    led, events = [0.0] * seats, list[Event]()
    while not party.over:
        if party.played == party.round_count:
            led = _shares(party)
        setup = replace(party.deal(), seats=tuple(bots))
        runner = _begin(setup, store, first)
        runner.listeners.append(events.append)
        runner.play_out()
        if not runner.match.over:
            raise RuntimeError(f"party {seed}: the bots left a round of {setup.game} unfinished")
        party.score(runner.match)
    won, splashes = _shares(party), [each.scores for each in events if isinstance(each, BucketFell)]
    sweets = [each.sweets for each in events if isinstance(each, TurnBegan)]
    held = sum(before * after for before, after in zip(led, won, strict=True))
    is_open = party.is_show and _lead(splashes[-2]) < max(sweets[-1]) + 2 * LAST_STAKE
    return Result(won, held, is_open, _lead(party.scores))


def _lead(scores: Sequence[int]) -> int:
    first, second, *_rest = sorted(scores, reverse=True)
    return first - second


def _suspense(opens: Sequence[bool], margins: Sequence[int]) -> str:
    return f"  open at the last door: {fmean(opens):.0%}; median winning margin: {median(margins):.0f}"


def _shares(party: Party) -> list[float]:
    places = places_of(party.scores)
    return [(place == 1) / places.count(1) for place in places]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--parties", type=int, default=2000)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4, 8])
    parser.add_argument("--rounds", type=int, default=3, help="three is one round of each game")
    parser.add_argument("--style", choices=get_args(Style), default="classic")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--first", choices=get_args(First), default="equal")
    arguments = parser.parse_args()
    count, fair = arguments.parties, True
    with tempfile.TemporaryDirectory() as folder, Pool(arguments.workers) as pool:
        for seats in arguments.seats:
            programme = Programme(arguments.style, round_count=arguments.rounds)
            play = partial(play_party, Path(folder), seats, programme, arguments.first)
            wins, held, opens, margins = zip(*pool.map(play, range(count), 10), strict=True)
            rates = [100 * sum(column) / count for column in zip(*wins, strict=True)]
            if arguments.first != "equal":
                print(f"{seats} seats, {count} parties: the {arguments.first} won {rates[0]:.1f}%")
                print(_suspense(opens, margins))
                continue
            excess = max(rates) - 100 / seats
            noise = 100 * math.sqrt((1 / seats) * (1 - 1 / seats) / count)
            fair &= excess <= LIMIT
            print(
                f"{seats} seats, {count} parties of {arguments.rounds} rounds:",
                " ".join(f"{rate:.1f}%" for rate in rates),
                f"| largest excess {excess:+.1f} points (one seat's standard error is at most {noise:.1f})",
                flush=True,
            )
            if arguments.style == "show":
                print(f"  the leader before the finale won {100 * sum(held) / count:.1f}%")
                print(_suspense(opens, margins))
                fair &= seats != 6 or 0.5 <= sum(held) / count <= 0.75
    if arguments.first == "equal":
        print("fair" if fair else "missed")
    return not fair


if __name__ == "__main__":
    sys.exit(main())
