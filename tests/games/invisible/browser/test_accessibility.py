"""Invisible's screens pass axe, and it plays without a pointer, sight or colour."""

import io
from itertools import combinations

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.accessibility import enter, hears, join_by_keyboard
from tests.browser.party import TABLET
from tests.games.invisible.browser.invisible import card, look, miss, token, tokens


def test_invisibles_screens_and_dialogs_pass(party, audit):
    ana, tablet, tv = party.host("Ana"), party.join("Ben", size=TABLET), party.tv()
    tablet.share_with("Cy", "Di", "Ed")
    ana.choose("No limit")
    ana.choose("By hand")
    ana.press("Start game")
    look(ana)
    for screen in ana, tablet, tv:
        audit(screen, "missing")
    miss(ana)
    audit(ana, "Not that one")
    ana.press("Guide")
    audit(ana, "How to play")
    ana.press("Close")
    ana.press("Menu")
    audit(ana, "Lock the room")
    ana.press("Pause")
    audit(ana, "Resume")
    ana.press("Resume")
    with ana.catches("Ben got it!"):
        token(tablet, look(tablet)[0]).first.click()
        audit(ana, "Ben got it!")
    ana.press("Menu")
    ana.press("End game")
    audit(ana, "End the game?")
    ana.press("End game")
    for screen in ana, tv:
        audit(screen, "Ben wins!")


def test_invisible_plays_by_keyboard_and_by_ear(party):
    ana, ben = party.host("Ana"), join_by_keyboard(party, "Ben")
    ana.choose("No limit")
    enter(ana, ana.button("Start game"))
    right, _ = look(ben)
    hears(ben, card(ben).get_attribute("aria-label"))
    enter(ben, token(ben, right))
    hears(ben, "You got it!")
    hears(ben, f"The answer was: {right}.")

    enter(ben, ben.button("Menu"))
    expect(ben.page.get_by_role("dialog")).to_be_visible()
    ben.page.keyboard.press("Escape")
    expect(ben.page.locator("body")).not_to_be_focused()
    ana.end_game()
    hears(ben, "You win!")


def test_things_players_and_verdicts_differ_without_colour(party):
    ana, ben = party.host("Ana", reduced_motion="reduce"), party.join("Ben")
    ana.choose("No limit")
    ana.press("Start game")
    right, wrong = look(ana)
    screen = Image.open(io.BytesIO(ana.page.screenshot())).convert("L")

    def in_grey(element):
        x, y, width, height = element.bounding_box().values()
        return screen.crop((x, y, x + width, y + height)).resize((32, 32))

    for things in tokens(ana), ana.score_items.locator(".avatar"):
        for one, other in combinations(map(in_grey, things.all()), 2):
            assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 5

    miss(ana)
    ana.sees("Not that one")
    cross = token(ana, wrong).locator(".icon").inner_html()
    with ana.catches("Ben got it!"):
        token(ben, right).click()
        assert token(ana, right).locator(".icon").inner_html() != cross
    ana.sees_scores(Ana=0, Ben=1)
