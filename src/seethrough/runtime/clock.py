"""A room's own time, which owes nothing to the date and can stand still."""

import time

from seethrough.kernel.contract import Millis


def _machine_time() -> float:
    # Unlike `monotonic`, this is finer than a millisecond on Windows too.
    return time.perf_counter() * 1000


class Clock:
    def __init__(self, start: Millis) -> None:
        self._origin = _machine_time() - start
        self._stopped_at: Millis | None = None

    def now(self) -> Millis:
        return int(_machine_time() - self._origin) if self._stopped_at is None else self._stopped_at

    def stop(self) -> None:
        self._stopped_at = self.now()

    def go(self) -> None:
        if self._stopped_at is not None:
            self._origin, self._stopped_at = _machine_time() - self._stopped_at, None
