"""Options that several commands share."""

import argparse
import ipaddress
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from game.core.errors import WrongOption
from game.core.language import LANGUAGES
from game.core.options import Declared, Flag, O, flags_of, with_option

# These may stand before or after a command, so no parser may give them a default of its own.
_SHARED = ("data_dir", "lang", "events", "fullscreen", "seed", "listen")


def seed(text: str) -> int:
    with suppress(ValueError):
        if len(text) <= 40:
            return int(text)
    raise argparse.ArgumentTypeError("a seed is a whole number of up to 40 digits")


def count(text: str) -> int:
    if text.isascii() and text.isdigit() and len(text) <= 3:
        return int(text)
    raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a number from 0 to 999")


def listen(text: str) -> tuple[str, int]:
    host, _colon, port = text.strip().rpartition(":")
    with suppress(ValueError):
        if port.isascii() and port.isdecimal() and int(port) < 2**16:
            address = ipaddress.ip_address("127.0.0.1" if host == "localhost" else host.strip("[]"))
            return str(address), int(port)
    raise argparse.ArgumentTypeError(f"{text[:40]!r} is not an IP address and a port, such as 127.0.0.1:8642")


def add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        type=Path,
        default=argparse.SUPPRESS,
        metavar="DIR",
        help="where settings, records and replays are kept",
    )


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", type=str.lower, choices=LANGUAGES, default=argparse.SUPPRESS, help="the display language"
    )


def add_seed(parser: argparse.ArgumentParser, effect: str) -> None:
    parser.add_argument("--seed", type=seed, default=argparse.SUPPRESS, metavar="N", help=effect)


def add_window_flags(parser: argparse.ArgumentParser) -> None:
    add_language(parser)
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--fullscreen", action="store_true", default=argparse.SUPPRESS, help="fill the screen")
    size.add_argument(
        "--windowed", dest="fullscreen", action="store_false", default=argparse.SUPPRESS, help="open a window"
    )


def add_session_flags(parser: argparse.ArgumentParser) -> None:
    add_window_flags(parser)
    parser.add_argument(
        "--events", type=Path, default=argparse.SUPPRESS, metavar="FILE", help="write the event log"
    )
    parser.add_argument(
        "--listen",
        type=listen,
        default=argparse.SUPPRESS,
        metavar="HOST:PORT",
        help="where a room for phones listens; port 0 picks a free one",
    )
    add_seed(parser, "deal the same match every time")


def with_defaults(arguments: argparse.Namespace) -> argparse.Namespace:
    return argparse.Namespace(**dict.fromkeys(_SHARED) | vars(arguments))


def add_flags(parser: argparse.ArgumentParser, declared: Iterable[Declared[Flag]]) -> None:
    for key, flag in declared:
        parser.add_argument(_name(key), metavar=flag.metavar, help=flag.help)


def read_flags(
    arguments: argparse.Namespace,
    defaults: O,
    read: Callable[[Flag, str], object] = lambda flag, text: flag.read(text),
) -> O:
    """The defaults as the given flags change them, or the very same object if none was given."""
    options = defaults
    for key, flag in flags_of(defaults):
        text = getattr(arguments, key, None)
        if text is not None:
            try:
                options = with_option(options, key, read(flag, text), strict=False)
            except ValueError:
                raise WrongOption(f"{_name(key)} cannot be {text[:40]!r}: {flag.help}") from None
    return options


def _name(key: str) -> str:
    return "--" + key.replace("_", "-")
