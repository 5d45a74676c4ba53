"""Everyone scores, from the lobby's suggestion to the first scores."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import enter
from tests.browser.party import TABLET
from tests.games.invisible.browser.invisible import look, token
from tests.games.invisible.browser.test_ways_to_play import side


def test_five_take_the_suggestion_and_the_slowest_sees_that_she_scored(party, audit):
    ana, tablet = party.host("Ana"), party.join("Ben", size=TABLET)
    suggestion = ana.button("Switch to Everyone scores")
    tablet.share_with("Cy", "Di")
    ana.sees("4 players")
    expect(suggestion).to_have_count(0)
    tablet.share_with("Ed")
    expect(suggestion).to_be_visible()
    expect(ana.page.get_by_role("radio", name="Classic")).to_be_checked()
    expect(tablet.button("Switch to Everyone scores")).to_have_count(0)
    enter(ana, suggestion)
    expect(ana.page.get_by_role("radio", name="Everyone scores")).to_be_checked()
    expect(ana.page.locator("body")).not_to_be_focused()
    tablet.sees("You need not be first")
    ana.choose("No limit")
    ana.press("Start game")

    def tap(name, thing):
        side(tablet, name).get_by_role("button", name=thing, exact=True).click()

    right, wrong = look(ana)
    look(tablet)
    for name in "Cy", "Di", "Ed":
        tap(name, wrong)
    expect(side(tablet, "Ed")).to_contain_text("Locked in!")
    expect(tablet.page.locator(".token[data-state]")).to_have_count(0)
    spoken = ana.page.locator(".headline[aria-live]")
    token(ana, right).focus()
    with ana.catches("Right! 1 point"):
        tap("Ben", right)
        expect(ana.page.get_by_role("timer")).to_have_text(re.compile("^[1-4]$"))
        ana.page.keyboard.press("Enter")
        expect(spoken).to_have_text("Right! 1 point")
        audit(ana, "Right! 1 point")
    ana.sees_scores(Ana=1, Ben=2, Cy=0, Di=0, Ed=0)
