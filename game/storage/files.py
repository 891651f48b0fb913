"""Reads files as people really save them, and writes them so that a kill loses nothing."""

import codecs
import contextlib
import errno
import os
import stat
import tempfile
import time
from pathlib import Path

from game.core.errors import Refusal
from game.core.language import _

MEGABYTE = 1024 * 1024

_RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)  # seconds
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, limit: int) -> bytes:
    """The whole file, or a refusal if it is missing, not a plain file or over `limit` bytes."""
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Refusal(_("{file}: this is not a file").format(file=path))
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except FileNotFoundError:
        raise Refusal(_("{file}: there is no such file").format(file=path)) from None
    except (OSError, ValueError) as error:
        raise Refusal(
            _("{file}: it cannot be read ({cause})").format(file=path, cause=cause(error))
        ) from None
    if len(content) > limit:
        raise Refusal(
            _("{file}: it is over the limit of {size} MB").format(file=path, size=limit // MEGABYTE)
        )
    return content


def marked_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32, if a byte order mark says so."""
    return next((name for mark, name in _MARKS if start.startswith(mark)), None)


def decode(content: bytes, path: Path) -> str:
    """UTF-8, UTF-16 or UTF-32 text with any line ends, as text with "\\n"."""
    encoding = marked_encoding(content)
    if encoding is None:
        # Without a mark, UTF-16 shows itself by the zero half of each Latin letter or line end.
        even, odd = content[:4096:2].count(0), content[1:4096:2].count(0)
        wide = len(content) % 2 == 0 and max(even, odd) > min(len(content), 4096) // 20
        encoding = ("utf-16-be" if even > odd else "utf-16-le") if wide else "utf-8-sig"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        raise Refusal(
            _("{file}: line {line} is not UTF-8 text; save the file as UTF-8").format(
                file=path, line=len(error.object[: error.start + 1].splitlines())
            )
        ) from None
    # The test is far quicker than a replacement that finds nothing.
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), path)


def make_folder(folder: Path) -> None:
    """Raises `OSError`."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:  # "File exists" would not tell a player what is wrong
        raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR)) from None


def write_atomically(path: Path, content: bytes) -> None:
    """Leaves either the old file or the whole new one. Raises `OSError`."""
    make_folder(path.parent)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _move(Path(name), path)
    except BaseException:
        with contextlib.suppress(OSError):
            Path(name).unlink()
        raise


def _move(path: Path, target: Path) -> Path:
    """Windows refuses while a virus scanner or a sync tool has either file open, which soon passes."""
    for pause in _RETRY_PAUSES:
        with contextlib.suppress(PermissionError):
            return path.replace(target)
        time.sleep(pause)
    return path.replace(target)


def name_aside(path: Path) -> Path:
    """A name for a damaged file that nothing has yet."""
    number = 1
    while (aside := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    return aside


def set_aside(path: Path) -> Path:
    """Raises `OSError`."""
    return _move(path, name_aside(path))


def cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this does not raise for a folder that may not be entered."""
    return os.path.exists(path)  # noqa: PTH110
