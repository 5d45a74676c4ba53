"""The lobby offers All at once to a full room, and says what would keep it from starting."""

from playwright.sync_api import expect

from tests.games.imagine.at_once.browser.classmates import classmates


def test_five_people_are_offered_it_and_a_shared_device_is_told_why_not(party, audit):
    ana = party.host("Ana", "Imagine")
    with classmates(party, ["Ben", "Cy", "Di", "Ed"]):
        ana.press("Switch to All at once")
        expect(ana.page.get_by_role("radio", name="All at once")).to_be_checked()
        ana.sees("Everybody builds a picture at the same time")
        ana.choose("In turns")
        ana.share_with("Flo")
        expect(ana.button("Switch to All at once")).to_have_count(0)
        ana.choose("All at once")
        audit(ana, "cannot start while players share a device")
        ana.press("Start game")
        ana.sees("too many players for one device")
