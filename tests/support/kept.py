"""Something slow to start, such as a browser, that one test leaves running for the next."""

from contextlib import ExitStack


class Kept:
    def __init__(self):
        self._stack = ExitStack()
        self._running = None

    def get(self, start):
        """What is running, or else what the context manager from `start()` gives."""
        if self._running is None:
            self._running = self._stack.enter_context(start())
        return self._running

    def close(self):
        self._running = None
        self._stack.close()
