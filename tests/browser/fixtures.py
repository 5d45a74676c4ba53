"""The browser's fixtures, for tests in any folder."""

import pytest

from tests.browser.party import Party, chromium
from tests.support.kept import Kept
from tools.browser import lightest_chromium

_chromium = Kept()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    # Playwright's event loop cannot share a thread with any other.
    if "browser" not in item.fixturenames:
        _chromium.close()


@pytest.fixture(scope="session")
def _closes_chromium():
    yield
    _chromium.close()


@pytest.fixture
def browser(_closes_chromium):
    """Tests share the program, but no cookie, cache or storage: each guest has their own."""
    running = _chromium.get(lambda: chromium(lightest_chromium()))
    yield running
    if not running.is_connected():
        _chromium.close()
        return
    for context in running.contexts:
        context.close()


@pytest.fixture
def party(request, browser, server):
    """Its pages are still, which halves their work, unless the test is marked `animated`."""
    animated = request.node.get_closest_marker("animated")
    party = Party(browser, server, reduced_motion="no-preference" if animated else "reduce")
    yield party
    assert party.errors == []
