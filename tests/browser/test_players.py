"""Choosing a face, and sending reactions to the TV."""

from playwright.sync_api import expect


def test_a_chosen_face_is_worn_in_the_next_room_and_a_reaction_reaches_the_tv(party, read, audit):
    ana = party.host("Ana")
    ana.press("Choose a face for Ana")
    ana.page.get_by_role("radio", name="Dragon").check()
    ana.page.get_by_role("radio", name="Yellow").check()
    audit(ana, "Choose your face")
    read(ana, "Choose your face")
    ana.press("That's me!")

    ana.page.goto(party.url)
    ana.press("Play Imagine")
    expect(ana.button("Start game")).to_be_visible()
    party.room_path = ana.page.url.removeprefix(party.url)
    tv = party.tv()
    face = tv.page.locator('[data-seat="1"] .avatar')
    expect(face.locator("use")).to_have_attribute("href", "#brand-avatars-10")
    expect(face).to_have_css("fill", "rgb(255, 233, 77)")

    ana.press("React")
    ana.press("Bravo")
    expect(tv.page.locator('.floater use[href="#reactions-flower"]')).to_be_attached()
    expect(tv.page.locator(".floater")).to_have_count(0)
