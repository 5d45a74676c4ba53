"""The word filter, as a host and a guest meet it."""

from playwright.sync_api import expect


def test_a_room_opens_with_a_moderate_filter_that_its_host_can_change(party):
    ana, guest = party.host("Ana"), party.visit("Sh1t")
    guest.type_name()
    guest.press("Join")
    guest.sees("That name won’t do here.")
    expect(ana.unfolded(ana.page.get_by_role("radio", name="Moderate"))).to_be_checked()
    ana.choose("Off")
    ana.sees("Everything is shown as it is typed.")
    ana.press("Add bot")
    expect(guest.page.get_by_text("Bolt").first).to_be_attached()
    guest.press("Join")
    expect(guest.button("Menu")).to_be_visible()
