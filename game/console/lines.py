"""One line in, one line out: the loop behind `judge` and `solve`."""

import io
import sys
from collections.abc import Callable, Iterator
from typing import TextIO

from game.core.errors import Refusal
from game.storage.files import marked_encoding

MAX_LINE = 10_000


def serve(reply: Callable[[str], str]) -> None:
    """Answers each line that is not blank, with its spaces tidied. A bad line never stops the next."""
    if sys.stdin is None:
        return
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=_encoding(sys.stdin), errors="replace", newline=None)
    for line in _lines(sys.stdin):
        try:
            if len(line) > MAX_LINE:
                raise Refusal(f"the line is longer than {MAX_LINE} characters")
            if words := line.replace("\ufeff", "").split():
                print(reply(" ".join(words)), flush=True)
        except Refusal as refusal:
            print("invalid:", *str(refusal).split(), flush=True)


def _encoding(stream: io.TextIOWrapper) -> str:
    # Windows PowerShell saves and pipes text as UTF-16.
    start = stream.buffer.peek(4) if isinstance(stream.buffer, io.BufferedReader) else b""
    return marked_encoding(start) or "utf-8"


def _lines(stream: TextIO) -> Iterator[str]:
    while line := stream.readline(MAX_LINE + 1):
        yield line.rstrip("\n")
        while len(line) > MAX_LINE and not line.endswith("\n"):
            line = stream.readline(MAX_LINE + 1)
