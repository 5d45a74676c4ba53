"""The lobby offers All at once to a full room, and says what would keep it from starting."""

from playwright.sync_api import expect

from tests.browser.legibility import LONG_NAME, NARROW
from tests.games.imagine.at_once.browser.classmates import classmates


def test_five_people_are_offered_it_and_a_shared_device_is_told_why_not(party, audit):
    ana = party.host("Ana", "Imagine")
    with classmates(party, ["Ben", "Cy", "Di", "Ed"]):
        ana.press("Switch to All at once")
        expect(ana.page.get_by_role("radio", name="All at once")).to_be_checked()
        ana.press("How to play")
        ana.sees("Everybody builds a picture at the same time")
        ana.choose("In turns")
        ana.share_with("Flo")
        expect(ana.button("Switch to All at once")).to_have_count(0)
        ana.choose("All at once")
        audit(ana, "On one device: Ana and Flo.")
        ana.press("Start game")
        ana.sees("too many players for one device")


def test_the_host_sees_who_shares_another_device_beside_start(party, read):
    ana, ben = party.host("Ana", "Imagine", size=NARROW), party.join("Ben")
    ben.share_with(LONG_NAME)
    warning = f"On one device: Ben and {LONG_NAME}. This game needs a device each."
    for option, warned in ("Whispers", 1), ("Imagine", 0), ("All at once", 1):
        ana.choose(option)
        for guest in ana, ben:
            expect(guest.page.get_by_text(warning)).to_have_count(warned)
    expect(ana.page.get_by_text(warning)).to_be_in_viewport(ratio=1)
    read(ana, "On one device")
