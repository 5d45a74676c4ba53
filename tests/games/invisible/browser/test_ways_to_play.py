"""Invisible with a TV, and round one tablet."""

import pytest
from playwright.sync_api import expect

from tests.browser.links import delayed
from tests.browser.party import TABLET
from tests.browser.pointers import Fingers, middle
from tests.games.invisible.browser.invisible import card, look, win

_NOTE_WHEN_THE_CARD_SHOWS = """() => {
    new MutationObserver(() => {
        const card = document.querySelector('[role=img][aria-label*=" with: "]');
        if (card) window.shown ??= Date.now();
    }).observe(document.body, { subtree: true, childList: true });
}"""
# The driver stamps each finger as it gets to it, which on a busy machine is no dead heat.
_ANA_AND_BEN_TOUCH_AT_ONCE = """(token) => {
    const taps = ["Ana", "Ben"].map((name) => [
        document.querySelector(`[aria-label="${name}"] [aria-label="${token}"]`),
        new PointerEvent("pointerdown", { bubbles: true }),
    ]);
    const at = performance.now();
    for (const [button, tap] of taps) {
        button.dispatchEvent(Object.defineProperty(tap, "timeStamp", { value: at }));
    }
}"""


@pytest.mark.animated
def test_the_tv_never_shows_a_card_before_a_slow_phone_does(party):
    with delayed(party.server, round_trip=600) as far_away:
        ana, ben, tv = party.host("Ana"), party.join("Ben", url=far_away), party.tv()
        expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()
        expect(tv.page.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(2)
        for screen in ben, tv:
            screen.page.evaluate(_NOTE_WHEN_THE_CARD_SHOWS)
        ana.press("Start game")
        for screen in ben, tv:
            expect(card(screen)).to_be_visible()
        assert tv.page.evaluate("shown") >= ben.page.evaluate("shown")
        win(ben)
        tv.sees_scores(Ana=0, Ben=1)
        assert not tv.scrolls()


def test_four_round_a_tablet_are_each_judged_when_their_fingers_land_together(party):
    tablet = party.host("Ana", size=TABLET)
    tablet.share_with("Ben", "Cy", "Di")
    tablet.choose("No limit")
    tablet.press("Start game")
    fingers = Fingers(tablet)

    def touch(**tokens):
        sides = {name: tablet.page.get_by_role("region", name=name, exact=True) for name in tokens}
        buttons = [sides[n].get_by_role("button", name=t, exact=True) for n, t in tokens.items()]
        fingers.together(*map(middle, buttons))
        fingers.up()

    right, wrong = look(tablet)
    with tablet.catches("You got it!"):
        touch(Ana=wrong, Ben=wrong, Cy=right, Di=wrong)
        expect(tablet.page.get_by_role("region", name="Cy")).to_contain_text("You got it!")
    right, _ = look(tablet)
    with tablet.catches("Dead heat: Ana and Ben!"):
        tablet.page.evaluate(_ANA_AND_BEN_TOUCH_AT_ONCE, right)
    tablet.end_game()
    tablet.sees_scores(Ana=0, Ben=0, Cy=1, Di=0)


def side(guest, name):
    return guest.page.get_by_role("region", name=name, exact=True)


def test_a_tablet_shows_a_hasty_tap_as_a_loss_and_crowns_nobody_who_sat_still(party):
    tablet = party.host("Ana", size=TABLET)
    tablet.share_with("Ben")
    tablet.choose("The Risk of Speed")
    tablet.press("Start game")
    _, wrong = look(tablet)
    with tablet.catches("Ben was too hasty"):
        side(tablet, "Ben").get_by_role("button", name=wrong, exact=True).click()
        expect(side(tablet, "Ben")).to_contain_text("Too hasty: \N{MINUS SIGN}1")
        expect(tablet.page.get_by_text("You got it!")).to_have_count(0)
    tablet.end_game()
    tablet.sees("Ben wins!")
    expect(tablet.score_items).to_contain_text(["Ben -1", "Ana 0"])
    expect(tablet.page.locator(".podium li")).to_have_text(["Ben"])

    tablet.press("Lobby")
    tablet.choose("Burning the Deck")
    tablet.press("Start game")
    right, _ = look(tablet)
    side(tablet, "Ana").get_by_role("button", name=right, exact=True).click()
    for name, cards in ("Ana", 14), ("Ben", 15):
        expect(side(tablet, name).get_by_role("img", name=f"{cards} cards in hand")).to_be_visible()
