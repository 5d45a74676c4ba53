"""One person plays Whispers with two bots, by keyboard, from the lobby to a saved chain."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import LISTEN, enter, hears
from tests.browser.party import saved


def test_a_game_survives_reloads_passes_axe_and_ends_with_a_chain_to_save(party, audit):
    ana = party.host("Ana", "Whispers")
    page = ana.page
    ana.choose("Host’s pace")
    ana.choose("240 s")
    ana.choose("90 s")
    for count in 2, 3:
        ana.press("Add bot")
        ana.sees(f"{count} players")
    ana.press("Start game")
    expect(page.get_by_role("group", name="Secrets").get_by_role("button")).to_have_count(3)
    audit(ana, "What will you build?")
    own = page.get_by_role("textbox", name="Or write your own")
    enter(ana, own, "o" * 61)
    ana.sees("That secret is too long.")
    expect(own).to_have_value("o" * 61)
    own.fill("umbrella")
    own.press("Enter")

    cards = page.get_by_role("group", name="Cards")
    cards.get_by_role("button", name="star", exact=True).press("Enter")
    page.keyboard.press("ArrowLeft")
    # Its answer comes after the picture's, which is then saved.
    ana.press("Menu")
    ana.press("Pause")
    ana.sees("The host has paused the game.")
    page.reload()
    ana.press("Resume")
    expect(page.get_by_label("Your enigma")).to_have_text("umbrella")
    expect(page.get_by_role("img", name="Picture made of: star")).to_be_visible()
    ana.button("Done").press("Enter")

    box = page.get_by_role("textbox", name="What is this?")
    expect(box).to_be_focused()
    page.keyboard.type("a sad potato")
    page.reload()
    expect(box).to_have_value("a sad potato")
    audit(ana, "What is this?")
    page.evaluate(LISTEN)
    box.press("Enter")
    ana.button("Done").press("Enter")

    ana.sees("Chain 1 of 3")
    liked = False
    for _ in range(14):
        told = page.locator(".telling > [role=status]")
        said = told.inner_text()
        if "Lost on the way!" in said:
            break
        if not liked and " saw: a sad potato" in said:
            enter(ana, ana.button("Like"))
            expect(ana.button("Like")).to_have_attribute("aria-pressed", "true")
            audit(ana, "a sad potato")
            liked = True
        ana.button("Next").press("Enter")
        expect(told).not_to_have_text(said)
    assert liked
    hears(ana, "Ana saw: a sad potato")
    audit(ana, "Lost on the way!")

    ana.end_game()
    chains = page.get_by_role("list", name="Chains").get_by_role("listitem")
    expect(chains).to_have_count(3)
    expect(chains.first).to_contain_text("1 like")
    audit(ana, "Chains")
    chains.first.get_by_role("button", name="Save this chain").click()
    assert saved(ana, "Save picture").path().read_bytes().startswith(b"\x89PNG")
    assert saved(ana, "Save GIF").path().read_bytes().startswith(b"GIF89a")

    for button in "Close", "Lobby", "Menu", "Past games", "See the pictures":
        ana.press(button)
    expect(page.get_by_role("dialog", name="Album")).to_contain_text("a sad potato")


@pytest.mark.animated
def test_a_picture_from_somebody_else_is_laid_again_card_by_card(party):
    ana = party.guest("Ana")
    ana.page.goto(party.url)
    ana.press("Alone? Try it with bots")
    ana.page.get_by_role("group", name="Secrets").get_by_role("button").first.press("Enter")
    ana.page.evaluate("""() => {
        window.laid = new Set();
        new MutationObserver(() => {
            const pieces = document.querySelector(".naming .pieces");
            if (pieces) laid.add(pieces.childElementCount);
        }).observe(document.body, { childList: true, subtree: true });
    }""")
    ana.button("Done").press("Enter")
    ana.page.wait_for_function("() => laid.has(2)")
    assert ana.page.evaluate("[...laid]")[:3] == [0, 1, 2]
