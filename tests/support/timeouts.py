"""Makes pytest-timeout's alarm fail the test that hangs, so that its fixtures still clean up."""

import signal

import greenlet
import pytest

_AGAIN_SECONDS = 10


@pytest.hookimpl(wrapper=True)
def pytest_timeout_set_timer(settings):
    is_set = yield
    fail, test = signal.getsignal(signal.SIGALRM), greenlet.getcurrent()

    def alarm(*arguments):
        try:
            fail(*arguments)
        except pytest.fail.Exception as failure:
            # Playwright waits in a greenlet of its own. If that died, no browser could be closed.
            test.throw(failure)

    if callable(fail):
        signal.signal(signal.SIGALRM, alarm)
        # An event loop swallows what is raised in a callback, so once may not be enough.
        signal.setitimer(signal.ITIMER_REAL, settings.timeout, _AGAIN_SECONDS)
    return is_set
