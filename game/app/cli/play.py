"""`play`: a match or a party, in a window or between bots without one."""

import argparse
import json
from contextlib import closing
from pathlib import Path
from typing import get_args

from game.app import catalogue, headless, rivals
from game.app.party import playlist, unattended
from game.app.party.party import Party, check_seats
from game.app.party.programme import Programme, Style
from game.console import flags
from game.core import controllers, seating
from game.core.chance import seed_or_fresh
from game.core.errors import Refusal, WrongOption, naming
from game.core.match import AnySetup, Seat
from game.core.mode import AnyMode
from game.storage.event_log import EventLog

_PARTY = "party"
_PARTY_BOTS = 4  # under --headless, when no number is given


def configure(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(title="games", dest="game", required=True)
    for mode in catalogue.modes().values():
        game = _add_game(games.add_parser(mode.name, help=mode.tagline))
        flags.add_flags(game, mode.flags())
        if mode.name in rivals.contests():
            game.add_argument("--rival", type=Path, metavar="FILE", help="race this replay, on the same deal")
    party = _add_game(games.add_parser(_PARTY, help="Short rounds of every game, for two to eight"))
    party.add_argument(
        "--rounds", type=flags.count, metavar="N", help=f"how many rounds, from 1 to {playlist.MAX_ROUNDS}"
    )
    party.add_argument(
        "--style", type=str.lower, choices=get_args(Style), help="short rounds for all, or the classic ones"
    )


def _add_game(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser.add_argument(
        "--players", type=flags.count, metavar="N", help="seat this many people and start at once"
    )
    parser.add_argument(
        "--phones",
        type=flags.count,
        metavar="N",
        help="open a room, and start once this many phones have joined",
    )
    parser.add_argument("--bots", type=flags.count, metavar="N", help="seat this many bots and start at once")
    parser.add_argument("--headless", action="store_true", help="bots only: no window, no sound, no waiting")
    flags.add_data_dir(parser)
    flags.add_session_flags(parser)
    return parser


def run(arguments: argparse.Namespace) -> None:
    if arguments.game == _PARTY:
        _play_party(arguments)
    elif getattr(arguments, "rival", None):
        _play_race(arguments, catalogue.modes()[arguments.game])
    else:
        _play_match(arguments, catalogue.modes()[arguments.game])


def _play_party(arguments: argparse.Namespace) -> None:
    seats, rounds = _seats(arguments, _PARTY_BOTS), arguments.rounds
    # A script that fixes the seats, the rounds or the seed gets the party that it always has.
    scripted = seats is not None or rounds is not None or arguments.seed is not None
    programme = Programme(
        arguments.style or ("classic" if scripted and not arguments.phones else "show"), round_count=rounds
    )
    if seats is not None:
        check_seats(len(seats))
    if rounds is not None and not 1 <= rounds <= playlist.MAX_ROUNDS:
        raise WrongOption(f"--rounds cannot be {rounds}: a party has 1 to {playlist.MAX_ROUNDS} rounds")
    if not arguments.headless or seats is None:
        from game.app.cli import window

        window.party(arguments, seats, programme)
        return
    party = Party.of(seed_or_fresh(arguments.seed), seats, programme, arguments.seed is not None)
    with closing(EventLog(arguments.events, arguments.store.warn)) as log:
        unattended.play(party, arguments.store, log)
    print(json.dumps({"game": _PARTY, "scores": party.scores}))


def _play_match(arguments: argparse.Namespace, mode: AnyMode) -> None:
    seats = _seats(arguments, mode.usual_seats)
    options = flags.read_flags(arguments, mode.defaults, mode.read_flag)
    # Options are checked before a window or the event log is opened.
    checked = mode.validate(options, seating.line_up(mode.usual_seats, 0) if seats is None else seats)
    controllers.assign(mode.bindings(checked), seats or (), {})
    if not arguments.headless or seats is None:
        from game.app.cli import window

        window.play(arguments, mode, seats, options)
        return
    setup = mode.setup(seed_or_fresh(arguments.seed), seats, options, seed_chosen=arguments.seed is not None)
    _play_headless(arguments, mode, setup)


def _play_race(arguments: argparse.Namespace, mode: AnyMode) -> None:
    path, store = arguments.rival, arguments.store
    checked = rivals.check(path)
    if checked.replay.setup.game != mode.name:
        raise Refusal(f"{path}: it is a replay of {checked.replay.setup.game}, not of {mode.name}")
    with naming(path):
        race = checked.race()
    seats = _seats(arguments, mode.usual_seats)
    setup = race.setup([store.players.last().seat()] if seats is None else seats)
    flagged = flags.read_flags(arguments, setup.options, mode.read_flag)
    if mode.validate(flagged, setup.seats) != setup.options:
        raise WrongOption(f"--rival sets what is played ({race.title}), so leave out the options that differ")
    rivals.adopt(path, checked, store)
    if arguments.headless:
        _play_headless(arguments, mode, setup)
    else:
        from game.app.cli import window

        window.race(arguments, setup, default_keys=seats is not None)


def _play_headless(arguments: argparse.Namespace, mode: AnyMode, setup: AnySetup) -> None:
    with closing(EventLog(arguments.events, arguments.store.warn)) as log:
        _runner, record = headless.play(mode, setup, arguments.store, log)
    print(json.dumps({"game": mode.name, "scores": record.scores}))


def _seats(arguments: argparse.Namespace, usual: int) -> tuple[Seat, ...] | None:
    """None leaves the seats to the set-up screen."""
    if arguments.headless and arguments.players:
        raise WrongOption("--headless is for bots only: give --bots in place of --players")
    if arguments.headless and arguments.phones:
        raise WrongOption("--headless is for bots only: give --bots in place of --phones")
    if arguments.players is None and arguments.bots is None and not arguments.phones:
        return seating.line_up(0, usual) if arguments.headless else None
    return seating.line_up(arguments.players or 0, arguments.bots or 0, arguments.phones or 0)
