"""Sheets and questions: Back closes them, Cancel means no, and the focus is never lost."""

from playwright.sync_api import expect

from tests.browser.outages import wire


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves_the_room(party):
    ana = party.host("Ana", "Imagine")
    room, sheets = ana.page.url, ana.page.locator("dialog")
    ana.press("Menu")
    ana.press("Past games")
    for left, opener in (1, "Past games"), (0, "Menu"):
        ana.page.go_back()
        expect(sheets).to_have_count(left)
        expect(ana.button(opener)).to_be_focused()
    ana.press("Try the cards")
    ana.page.go_back()
    expect(sheets).to_have_count(0)
    assert ana.page.url == room

    for button in "Menu", "Delete room", "Cancel", "Close":
        ana.press(button)
    expect(sheets).to_have_count(0)
    ana.page.go_back()
    expect(ana.button("Play Imagine")).to_be_visible()


def test_nothing_is_deleted_or_left_while_the_connection_is_down(party):
    ana = party.host("Ana")
    with wire(party.server) as link:
        ben = party.join("Ben", link.url)
        for button in "Options for Ben", "Make host", "Make host":
            ana.press(button)
        for button in "Menu", "Delete room":
            ben.press(button)
        # The page does not know yet that its traffic has stopped.
        with link.stopped():
            ben.press("Delete for good")
            ben.press("Cancel")
        for button in "Close", "Add bot":
            ben.press(button)
        ana.sees("3 players")

    ben.press("Menu")
    expect(ben.page.get_by_role("dialog").get_by_role("alert")).to_contain_text(["econnecting"])
    ben.press("Leave room")
    ben.sees("Ana gets the room for good")
    ben.press("Leave room")
    ben.sees("nothing was done")
    assert party.room_path in ben.page.url


def test_a_refusal_shows_in_the_sheet_and_the_focus_outlives_a_removed_row(party):
    ana = party.host("Ana")
    party.join("Ben")
    for _ in range(2):
        ana.press("Add bot")
    ana.press("Remove Bolt")
    expect(ana.button("Remove Pixel")).to_be_focused()
    for button in "Options for Ben", "Remove", "Remove":
        ana.press(button)
    expect(ana.button("Remove Pixel")).to_be_focused()

    ana.choose("Burning the Deck")
    for button in "Start game", "Menu", "Options for Pixel", "One point more":
        ana.press(button)
    sheet = ana.page.get_by_role("dialog", name="Pixel")
    expect(sheet.locator(".toast[role=status] p")).to_be_visible()
