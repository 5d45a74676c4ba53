"""The browser's fixtures, for tests in any folder."""

import pytest

from tests.browser.party import Party, chromium


@pytest.fixture
def party(server):
    # One browser a test: Playwright's loop cannot share a thread with the asyncio tests.
    with chromium() as browser:
        party = Party(browser, server)
        yield party
    assert party.errors == []
