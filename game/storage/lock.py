"""Lets copies of the game take turns at changing one data folder."""

import errno
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.core.language import _
from game.storage import files

PATIENCE_S = 10.0  # a turn takes milliseconds, so only a frozen copy keeps us waiting this long


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """May be nested. Raises `TimeoutError`, an `OSError`, if another copy never lets go.

    In a folder where no lock can be made the work goes ahead, and reports its own trouble.
    """
    from filelock import FileLock  # slow to import, and most commands save nothing

    with ExitStack() as stack:
        try:
            files.make_folder(folder)
            lock = FileLock(folder / ".lock", is_singleton=True)
            stack.enter_context(lock.acquire(PATIENCE_S, poll_interval=0.002))
        except TimeoutError:
            raise TimeoutError(errno.EBUSY, _("another copy of the game is using the data folder")) from None
        except OSError:
            pass
        yield
