"""The host's powers, as the host and the others see them."""

from playwright.sync_api import expect

from tests.games.invisible.browser.invisible import look, win


def test_the_host_renames_reorders_locks_removes_and_hands_over(party):
    ana, ben, cy = party.host("Ana"), party.join("Ben"), party.join("Cy")
    names = ben.page.get_by_role("list", name="Players").locator("bdi")
    expect(ben.button("Options for Cy")).to_have_count(0)

    ana.press("Options for Cy")
    ana.page.get_by_role("textbox", name="Name").fill("Cyrus")
    ana.press("Rename")
    ana.press("Move up")
    expect(names).to_have_text(["Ana", "Cyrus", "Ben"])
    ana.press("Remove")
    ana.sees("Remove Cyrus?")
    ana.press("Remove")
    cy.sees("The host has removed you")
    expect(cy.button("Join")).to_have_count(0)
    expect(names).to_have_text(["Ana", "Ben"])

    ana.switch("Lock the room")
    ana.press("Let back in")
    cy.sees("locked this room")
    ana.press("Options for Ben")
    for button in "Make host", "Cancel", "Make host":
        ana.press(button)
    ana.sees("Ben gets the room for good")
    expect(ben.button("Start game")).to_have_count(0)
    ana.press("Make host")
    ana.sees("Waiting for Ben")
    ben.switch("Lock the room")
    cy.press("Join")
    expect(names).to_have_text(["Ana", "Ben", "Cy"])


def test_the_host_pauses_skips_corrects_a_score_and_ends_the_game(party):
    ana, ben = party.host("Ana"), party.join("Ben")
    ana.choose("No limit")
    ana.press("Start game")
    win(ben)
    ana.press("Menu")
    ana.press("Pause")
    ben.sees("The host has paused")
    expect(ben.button("Resume")).to_have_count(0)
    ana.press("Resume")

    look(ana)
    ana.press("Menu")
    with ben.catches("Skipped"):
        ana.press("Skip")

    for button in "Menu", "Options for Ben", "One point more", "One point more", "One point less":
        ana.press(button)
    ben.sees_scores(Ana=0, Ben=2)
    ana.page.get_by_role("dialog", name="Ben").get_by_role("button", name="Close").click()
    ana.press("End game")
    ana.press("End game")
    ben.sees("You win!")
