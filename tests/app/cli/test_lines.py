import io
from contextlib import redirect_stdout
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.console.lines import MAX_LINE, serve
from game.core.errors import Refusal


def echo(line):
    if line == "bad":
        raise Refusal("two\nlines")
    return f"<{line}>"


def served(content):
    stdin = None if content is None else io.TextIOWrapper(io.BufferedReader(io.BytesIO(content)), "ascii")
    with mock.patch("sys.stdin", stdin), redirect_stdout(io.StringIO()) as output:
        serve(echo)
    return output.getvalue().splitlines()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), *(("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le"))],
)
def test_input_reads_the_same_however_it_was_saved(mark, encoding, line_end):
    text = mark + line_end.join([" ışık \t kilo ", "", " ", "\ufeff{0} %s"])
    assert served(text.encode(encoding)) == ["<ışık kilo>", "<{0} %s>"]


def test_a_bad_line_gets_one_line_and_does_not_stop_the_next():
    assert served(b"bad\n\xfd\ngood\n") == ["invalid: two lines", "<\ufffd>", "<good>"]


def test_the_longest_line_is_answered():
    assert served(b"x" * MAX_LINE + b"\r\nnext") == [f"<{'x' * MAX_LINE}>", "<next>"]


@pytest.mark.parametrize("length", [MAX_LINE + 1, MAX_LINE + 2, 2 * MAX_LINE + 1, 2 * MAX_LINE + 2, 10**6])
def test_a_longer_line_is_refused_once(length):
    refusal = "invalid: the line is longer than 10000 characters"
    assert served(b"x" * length + b"\nnext\n" + b"x" * length) == [refusal, "<next>", refusal]


@pytest.mark.parametrize("content", [None, b"", b"\xff\xfe"])
def test_no_input_gives_no_output(content):
    assert served(content) == []


@given(st.binary())
def test_the_line_after_any_bytes_is_answered(junk):
    assert served(b"first\n" + junk + b"\nlast\n")[-1] == "<last>"
