"""The clock that the loop runs by."""

import time


class Clock:
    def now(self) -> int:
        return time.perf_counter_ns()

    def sleep(self, nanoseconds: int) -> None:
        time.sleep(nanoseconds / 1e9)
