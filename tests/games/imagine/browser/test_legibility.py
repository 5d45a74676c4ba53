"""No text of Imagine's screens is clipped or overprinted."""

from playwright.sync_api import expect

from tests.browser.legibility import LONG_NAME, NARROW
from tests.games.imagine.browser import imagine
from tests.pictures.browser import table


def test_the_lobby_and_the_practice_table_can_be_read(party, read):
    ana, ben = party.host(LONG_NAME, "Imagine", size=NARROW), party.join("Ben", size=NARROW)
    ana.choose("Free")
    read(ana, "Any size, any colour")
    read(ben, "Waiting for")
    ana.press("Try the cards")
    read(ana, "Practice table")
    table.lay(ana, "star")
    read(ana, "Mirror")
    for panel in "Turn", "3D":
        ana.press(panel)
        read(ana, panel)
    ana.press("Group")
    read(ana, "Done")


def test_a_turn_can_be_read_by_its_giver_and_its_guesser(party, read):
    ana, ben = party.host(LONG_NAME, "Imagine", size=NARROW), party.join("Ben", size=NARROW)
    # Chance would deal short words on most runs.
    wordy = (f"Schlittschuhläufer im Mond {n},Essen & Trinken" for n in range(8))
    ana.press("Add your own words")
    ana.page.get_by_role("textbox", name="Paste or type a list").fill(
        "\n".join(["answer,clue", *wordy])
    )
    ana.press("Read the list")
    ana.press("Save and use")
    ana.sees("8 secrets")
    ana.choose("3 min")
    imagine.start_with(ana, LONG_NAME)
    read(ben, "Pick a number")
    imagine.reach_the_card([ana, ben])
    read(ana, "Announce clue")
    read(ben, "is reading")
    ana.press("Announce clue")
    read(ben, "Guessing opens")
    table.lay(ana, "star")
    table.sees_piece(ben, "star")
    for guess in "qqqq", "a rather long guess, of the sort that people make":
        imagine.guess(ben, guess)
    read(ana, "a rather long guess")
    read(ben, "a rather long guess")
    ben.press("Guide")
    read(ben, "How to play")
    ben.press("Close")
    ana.press("End turn")
    read(ana, "Who got it?")
    with ben.catches("You got it!"):
        ana.press("Give the point")
        read(ben, "You got it!")
    ana.end_game()
    read(ana, "The album")
    ana.page.get_by_role("button", name="Replay: ").click()
    read(ana, "Save GIF")
    for button in "Close", "Past games", "See the pictures":
        ana.press(button)
    expect(ana.page.locator("dialog .album-card")).to_be_visible()
    read(ana, "Save poster")


def test_a_turn_can_be_read_on_a_shared_device(party, read):
    ana, ben = party.host("Ana", "Imagine", size=NARROW), party.join("Ben", size=NARROW)
    ana.share_with("Cy")
    ben.share_with(LONG_NAME)
    ana.choose("Unlimited Imagination")
    imagine.start_with(ana, "Ana")
    read(ana, "Pass this to")
    ana.page.get_by_label("Your secret").fill("a kettle that whistles on the stove")
    ana.page.get_by_label("Its clue").fill("something in our kitchen")
    ana.press("Announce clue")

    ben.sees("Guessing opens")
    ana.button("Finger").click()
    table.sees_piece(ben, "finger")
    expect(ben.page.locator(".board-note")).to_be_hidden()
    table.lay(ana, "star")
    ben.press("Foul")
    read(ana, "Ana is acting")
    read(ben, "Ana is acting")
