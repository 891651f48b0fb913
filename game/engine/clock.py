"""The clock that the loop runs by."""

import time

from game.core.match import SECOND

_STALL_NS = 3 * SECOND // 2
_BUSY_MACHINE = 4  # how many times its processor time our own work may take, when other programs run too


class Clock:
    _last_check: tuple[int, int] | None = None

    def now(self) -> int:
        return time.perf_counter_ns()

    def sleep(self, nanoseconds: int) -> None:
        time.sleep(nanoseconds / 1e9)

    def stalled(self) -> bool:
        """Whether the process was held up since the last call: stopped, asleep or dragged by its title bar.

        It reads the calendar's time, since `now` stands still while some computers sleep.
        """
        last, self._last_check = self._last_check, (time.time_ns(), time.process_time_ns())
        if last is None:
            return False
        passed, worked = self._last_check[0] - last[0], self._last_check[1] - last[1]
        return passed > _STALL_NS + _BUSY_MACHINE * worked
