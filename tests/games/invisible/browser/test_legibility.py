"""No text of Invisible's screens is clipped or overprinted."""

from playwright.sync_api import expect

from tests.browser.legibility import LONG_NAME, NARROW
from tests.browser.links import extras
from tests.games.invisible.browser.invisible import look, miss, token


def test_a_race_of_eight_and_its_podium_can_be_read(party, read):
    ana = party.host("Ann", size=NARROW)
    others = party.join("Ben", size=NARROW)
    others.share_with("Cy", LONG_NAME, "Annabel")
    with extras(party, "Fay", "Guillermo", "Hal", hidden=True):
        for option in "No limit", "By hand", "Both":
            ana.choose(option)
        ana.press("Options for Cy")
        ana.choose("1 s")
        ana.press("Close")
        read(ana, "Who draws")
        with ana.catches("Your turn to draw"):
            ana.press("Start game")
            ana.sees("Your turn to draw")
            ana.press("Draw")
            read(ana, "cards left")
        right, wrong = look(ana)
        read(ana, "missing")
        for side in range(4):
            token(others, wrong).nth(side).dispatch_event("click")
        with others.catches("Ann got it!"), ana.catches("You got it!"):
            token(ana, right).click()
            expect(ana.page.get_by_role("list", name="Times").locator("li")).to_have_count(5)
            read(ana, "You got it!")
            read(others, "Ann got it!")
        ana.press("Guide")
        read(ana, "How to play")
        ana.press("Close")

        ana.end_game()
        ana.press("Menu")
        tied = ["Ben", "Cy", LONG_NAME, "Annabel", "Guillermo"]
        for name in "Ann", *tied:
            ana.press(f"Options for {name}")
            ana.press("One point more")
            ana.page.get_by_role("dialog", name=name).get_by_role("button", name="Close").click()
        ana.press("Close")
        expect(ana.page.locator(".place-2 li")).to_have_text(tied)
        read(ana, "You win!")


def test_the_variants_can_be_read_on_a_phone_and_on_a_shared_one(party, read):
    ana, shared = party.host("Ana", size=NARROW), party.join("Ben", size=NARROW)
    shared.share_with(LONG_NAME)
    ana.choose("No limit")
    ana.choose("The Risk of Speed")
    ana.press("Start game")
    _, wrong = look(shared)
    with ana.catches("was too hasty"), shared.catches("was too hasty"):
        token(shared, wrong).last.click()
        read(ana, "was too hasty")
        read(shared, "was too hasty")

    ana.end_game()
    ana.press("Lobby")
    ana.choose("Burning the Deck")
    ana.press("Start game")
    miss(ana)
    read(ana, "Not that one")
    read(shared, "Keep looking")


def test_everyone_scores_can_be_read_on_a_phone_and_on_a_shared_one(party, read):
    ana, shared = party.host("Ana", size=NARROW), party.join("Ben", size=NARROW)
    shared.share_with(LONG_NAME)
    ana.choose("Everyone scores")
    ana.choose("No limit")
    with ana.catches("every right tap scores"):
        ana.press("Start game")
        read(ana, "every right tap scores")
    right, wrong = look(ana)
    look(shared)
    token(shared, wrong).last.click()
    read(shared, "Locked in!")
    with ana.catches("Quickest! 2 points"), shared.catches("1 of 3 got it!"):
        token(shared, wrong).first.click()
        token(ana, right).click()
        read(ana, "Quickest! 2 points")
        read(shared, "1 of 3 got it!")
    right, _ = look(shared)
    with ana.catches("You can still score!"):
        token(shared, right).first.click()
        read(ana, "You can still score!")
