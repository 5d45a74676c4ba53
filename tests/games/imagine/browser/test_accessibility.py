"""Imagine's screens pass axe, and it plays without a pointer or sight."""

from tests.browser.accessibility import LISTEN, enter, hears, join_by_keyboard
from tests.browser.party import eventually
from tests.games.imagine.browser import imagine
from tests.pictures.browser import table


def test_imagines_screens_and_dialogs_pass(party, audit):
    ana, ben, tv = party.host("Ana", "Imagine"), party.join("Ben"), party.tv()
    ana.choose("Unhurried")
    ana.choose("Free")
    ana.choose("3 min")
    ana.setting("Who starts").select_option(label="Ana")
    audit(ana, "Start game")
    ana.press("Try the cards")
    audit(ana, "Practice table")
    ana.press("Back")
    ana.press("Start game")
    audit(ben, "Pick a number")
    imagine.reach_the_card([ana, ben])
    audit(ana, "Announce clue")
    audit(ben, "is reading")
    ana.press("Announce clue")
    table.lay(ana, "star")
    table.sees_piece(ben, "star")
    imagine.guess(ben, "qqqq")
    for screen in ana, ben, tv:
        audit(screen, "qqqq")
    ben.press("Guide")
    audit(ben, "How to play")
    ben.press("Close")
    ana.press("End turn")
    audit(ana, "Who got it?")
    with ben.catches("You got it!"):
        ana.press("Give the point")
        audit(ben, "You got it!")
    ana.end_game()
    audit(ana, "The album")

    ana.press("Lobby")
    ana.share_with("Cy")
    ben.share_with("Di")
    ana.choose("Unlimited Imagination")
    ana.press("Start game")
    audit(ana, "Pass this to")
    ana.page.get_by_label("Your secret").fill("kettle")
    ana.page.get_by_label("Its clue").fill("object")
    ana.press("Announce clue")
    for screen in ana, ben:
        audit(screen, "is acting")


def test_imagine_plays_by_keyboard_and_by_ear(party):
    ana, ben = party.host("Ana", "Imagine"), join_by_keyboard(party, "Ben")
    ana.page.evaluate(LISTEN)
    ana.choose("Unhurried")
    ana.setting("Who starts").select_option(label="Ana")
    enter(ana, ana.button("Start game"))
    enter(ben, ben.button("3"))
    answer = ana.page.get_by_label("Your enigma").inner_text()
    enter(ana, ana.button("Announce clue"))
    hears(ben, "Clue: ")
    enter(ana, table.cards(ana).get_by_role("button").first)
    table.sees_piece(ben, "large-circle")
    laid = table.picture(ana)
    ana.page.keyboard.press("e")
    eventually(lambda: table.picture(ben) == table.picture(ana) != laid)
    hears(ben, "Picture made of: large circle")
    enter(ben, imagine.guess_box(ben), "qqqq")
    hears(ana, "qqqq")
    enter(ben, imagine.guess_box(ben), answer)
    hears(ben, "You got it!")
    hears(ben, answer)
