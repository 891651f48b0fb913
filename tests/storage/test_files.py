import errno
import os
import threading
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import Refusal
from game.storage import files

TEXT = "ışık\nyö\n\nおばけ\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *(("", name) for name in ("utf-8", "utf-16-le", "utf-16-be")),
        *(("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")),
    ],
)
def test_text_reads_the_same_however_it_was_saved(tmp_path, mark, encoding, line_end):
    path = tmp_path / "words.txt"
    path.write_bytes((mark + TEXT.replace("\n", line_end)).encode(encoding))
    assert files.read_text(path, files.MEGABYTE) == TEXT


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_another_encoding_is_refused_with_its_line(line_end):
    with pytest.raises(Refusal, match=r"words\.txt: line 2 is not UTF-8"):
        files.decode(f"kilo{line_end}ışık".encode("cp1254"), Path("words.txt"))


@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xff\xfe\0\0", b"\xef\xbb\xbf"]), st.binary())
def test_any_bytes_are_text_or_a_refusal(mark, content):
    try:
        assert "\r" not in files.decode(mark + content, Path("any"))
    except Refusal as refusal:
        assert str(refusal).startswith("any: line ")


def test_the_limit_is_exact(tmp_path):
    path = tmp_path / "big"
    path.write_bytes(bytes(files.MEGABYTE))
    assert len(files.read_bytes(path, files.MEGABYTE)) == files.MEGABYTE
    path.write_bytes(bytes(files.MEGABYTE + 1))
    with pytest.raises(Refusal, match="over the limit of 1 MB"):
        files.read_bytes(path, files.MEGABYTE)


@pytest.mark.parametrize(
    ("name", "reason"), [("gone", "no such file"), (".", "not a file"), ("a\0b", "cannot be read")]
)
def test_what_cannot_be_read_is_refused(tmp_path, name, reason):
    with pytest.raises(Refusal, match=reason):
        files.read_bytes(tmp_path / name, 9)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Refusal, match="not a file"):
        files.read_bytes(tmp_path / "pipe", 9)


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
@pytest.mark.parametrize("trouble", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()])
def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, step, trouble):
    path = tmp_path / "new" / "file"
    files.write_atomically(path, b"old")
    with mock.patch(step, side_effect=trouble), pytest.raises(type(trouble)):
        files.write_atomically(path, b"new")
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"old"]


def test_nothing_set_aside_is_ever_overwritten(tmp_path):
    for content in ("first", "second"):
        (tmp_path / "file").write_text(content)
        files.set_aside(tmp_path / "file")
    kept = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert kept == {"file.damaged-1": "first", "file.damaged-2": "second"}


def test_saving_waits_for_a_scanner_that_has_the_file_open_but_not_for_ever(tmp_path, monkeypatch):
    path, replace, refusals, pauses = tmp_path / "settings.json", Path.replace, [], []

    def busy_replace(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", busy_replace)
    monkeypatch.setattr("time.sleep", pauses.append)
    refusals += [PermissionError()] * 3
    files.write_atomically(path, b"first")
    refusals += [PermissionError()] * 99
    with pytest.raises(PermissionError):
        files.write_atomically(path, b"second")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"first"] and sum(pauses) < 1.5


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses to replace an open file")
def test_saving_outlasts_a_real_reader(tmp_path):
    (path := tmp_path / "settings.json").write_bytes(b"old")
    threading.Timer(0.1, path.open("rb").close).start()
    files.write_atomically(path, b"new")
    assert path.read_bytes() == b"new"
