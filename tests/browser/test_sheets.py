"""Sheets and questions: Back closes them, Cancel means no, and the focus is never lost."""

from playwright.sync_api import expect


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
