"""The stage that every game shares, as it is read from a sofa."""

import pytest
from playwright.sync_api import expect

from tests.browser.crowd import NAMES, Crowd


def players(tv):
    return tv.page.get_by_role("list", name="Players").locator("[data-seat]")


def test_the_lobby_names_everybody_who_has_come(party, watch):
    with Crowd.at(party, NAMES[:4], "imagine") as crowd:
        tv = party.tv()
        settings = {"game": "imagine", "style": "at_once", "minutes": 20}
        assert crowd.run(crowd.host.ask("configure", settings=settings)) is None
        tv.sees("All at once · 20 minutes")
        watch(tv, "Chloé")
        for count in 8, 20, 48:
            crowd.join(NAMES[len(crowd.phones) : count])
            expect(players(tv)).to_have_count(count)
            watch(tv, NAMES[count - 1])
        assert crowd.run(crowd.host.ask("form_teams", count=8)) is None
        expect(tv.page.locator(".emblem")).to_have_count(48)
        watch(tv, "48 players")


@pytest.mark.parametrize("count", [6, 48])
def test_a_pause_draws_the_curtain(party, watch, count):
    with Crowd.at(party, NAMES[:count], "invisible") as crowd:
        tv = party.tv()
        crowd.run(crowd.host.start(draw_by_hand=True))
        tv.sees("Room code")
        crowd.order("pause", paused=True)
        watch(tv, "Paused")
