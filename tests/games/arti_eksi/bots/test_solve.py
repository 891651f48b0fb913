"""`solve arti-eksi` as a script sees it, and the book behind it."""

import io
import json
import subprocess
import sys
from collections import Counter, defaultdict
from itertools import permutations
from pathlib import Path

import pytest

from game.app.cli import main
from game.core.chance import Stream
from game.core.errors import Refusal
from game.games.arti_eksi.bots import book
from game.games.arti_eksi.bots.relabelling import Relabelling
from game.games.arti_eksi.rules.clue import Clue, Line, clue_for, clue_text
from game.games.arti_eksi.rules.codes import DIGITS
from tests import needs
from tools import make_book

MAIN = Path(__file__).parents[4] / "main.py"
SECRETS = ["".join(digits) for digits in permutations(DIGITS, 4) if digits[0] != "0"]


@pytest.fixture
def solve(monkeypatch, capsys, tmp_path):
    def run(lines, *options, status=0, before=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
        assert main([*before, "solve", "arti-eksi", "--data-dir", str(tmp_path), *options]) == status
        printed = capsys.readouterr()
        return (printed.err if status else printed.out).splitlines()

    return run


def test_all_4536_games_with_clues_only(tmp_path):
    found = Counter()
    command = [sys.executable, MAIN, "solve", "arti-eksi", "--data-dir", tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as solver:
        games = [([], SECRETS)]  # games share a line for as long as their clues agree
        while games:
            sheet, secrets = games.pop()
            assert len(sheet) < 7
            print(", ".join(sheet) or "start", file=solver.stdin, flush=True)
            guess, count = solver.stdout.readline().split()
            assert int(count) == len(secrets)
            parts = defaultdict(list)
            for secret in secrets:
                parts[clue_for(secret, guess)].append(secret)
            found[len(sheet) + 1] += len(parts.pop(Clue(4, 0), ()))
            games += [([*sheet, f"{guess} {clue_text(clue)}"], part) for clue, part in parts.items()]
    assert found.total() == 4536
    assert sum(found.elements()) == json.loads(book.PATH.read_text())["total"] <= 23_283


@pytest.mark.parametrize(
    "spellings",
    [
        ["1234 +1 -2", "1234 +1-2", "1234 +1 −2", " 1234   +1   -2 ,", "1234+1-2", "1234 -2 +1"],
        ["1234 +1 -0", "1234 +1"],
        ["1234 +0 -2", "1234 -2", "1234−2"],
        ["1234 0", "1234 sıfır", "1234 SIFIR", "1234 +0 -0"],
        ["1234 -1, 5678 +1", "1234 -1,5678 +1", "1234 -1; 5678 +1"],
        ["start", "START", "  Start "],
    ],
)
def test_every_spelling_gets_the_same_reply(solve, spellings):
    replies = solve(spellings)
    assert replies == [replies[0]] * len(spellings)
    assert replies[0].split()[0] in SECRETS


@pytest.mark.parametrize("options", [[], ["--length", "6"]])
def test_a_reply_does_not_depend_on_earlier_lines(solve, options):
    tail = "05" if options else ""
    lines = [f"1234{tail} -1, 9871{tail} -2", f"1234{tail} -1", "start", f"9871{tail} -2, 1234{tail} -1"]
    assert solve(lines, *options) == solve(lines[::-1], *options)[::-1]


def test_off_the_book_and_after_a_full_match(solve):
    replies = solve(["1234 +0 -1, 5678 +1 -0", "2483 +4 -0", "2483 +4, 8253 +1 -2"])
    assert replies[0].split()[1] == "54"
    assert replies[1:] == ["2483 1", "2483 1"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("1234 +3 -1", "no secret fits"),
        ("1234 +9 -9", "no secret fits"),
        ("1234 0, 5678 0, 1235 0", "from guess 2"),
        ("1234 +4, 1234 +2", "from guess 2"),
        ("1234", "clue is written"),
        ("1234 -1 5678 +1", "clue is written"),
        ("1234 -1, 5578 +1", "repeat (guess 2)"),
        ("0123 0", "first digit"),
        ("12345 0", "4 digits"),
        ("+1 -2", "4 digits"),
        (",", "start"),
    ],
)
def test_a_bad_line_is_refused_and_the_next_is_read(solve, line, reason):
    refusal, following = solve([line, "", "start"])
    assert refusal.startswith("invalid: ")
    assert reason in refusal
    assert following == "1234 4536"


def test_replies_are_never_translated(solve):
    assert solve(["0123 0"], before=["--lang", "tr"]) == solve(["0123 0"], before=["--lang", "en"])


def test_words(solve, tmp_path):
    assert solve(["KAPI +4", "kapı +4"], "--words", "TR") == ["kapı 1"] * 2
    opening, narrowed, unknown = solve(["start", "start +1", "qqqqq 0"], "--words", "en", "--length", "5")
    assert int(opening.split()[1]) > int(narrowed.split()[1])
    assert "not in the list" in unknown
    own = tmp_path / "own.txt"
    own.write_text("ДОМА\nкоты\nрыба\n", encoding="utf-16")
    assert solve(["Рыба -1"], "--words", str(own)) == ["коты 1"]


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        (["--length", "11"], 2, "3 to 10"),
        (["--length", "four"], 2, "--length"),
        (["--words", "en", "--length", "6"], 2, "4 or 5"),
        (["--words", "missing.txt"], 1, "no such file"),
    ],
)
def test_wrong_options(solve, options, status, cause):
    assert cause in solve(["start"], *options, status=status)[0]


def test_the_book_follows_a_relabelled_game():
    for seed in range(50):
        way, secret = Relabelling.draw(4, Stream(seed)), Stream(seed).choice(SECRETS)
        lines, left = [Line(way.apply("1234"), clue_for(secret, way.apply("1234")))], SECRETS
        while len(left := [code for code in left if clue_for(code, lines[-1].guess) == lines[-1].clue]) > 2:
            guess = book.next_guess(lines)
            lines.append(Line(guess, clue_for(secret, guess)))
        assert len(lines) < 7


def test_an_opening_with_a_zero_is_off_the_book():
    assert book.next_guess([Line("1230", Clue(0, 1))]) is None


@pytest.mark.parametrize(("content", "cause"), [('{"version": 2}', "newer"), ('{"version": 1}', "guesses")])
def test_an_unusable_book_is_refused(monkeypatch, tmp_path, content, cause):
    monkeypatch.setattr(book, "PATH", tmp_path / "book.json")
    book.PATH.write_text(content)
    with pytest.raises(Refusal, match=cause):
        book.next_guess([])


@pytest.mark.slow
def test_a_narrow_search_makes_a_whole_book(tmp_path):
    needs.program("cc")
    make_book.write(make_book.search("1234", 4), 4, tmp_path / "book.json")
    assert 23_283 <= json.loads((tmp_path / "book.json").read_text())["total"] <= 23_350
