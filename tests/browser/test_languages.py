"""Each player in their own language and script."""

import re

from playwright.sync_api import expect

from seethrough.pictures.enigmas import built_in
from tests.browser import imagine
from tests.browser.invisible import tokens


def test_a_german_browser_guesses_in_german_what_an_english_one_gives(party):
    ana = party.host("Ana", "Imagine")
    jan = party.visit("Jan", locale="de-AT")
    expect(jan.page.locator("html")).to_have_attribute("lang", "de")
    jan.page.get_by_role("textbox").fill("Jan")
    jan.page.keyboard.press("Enter")
    ana.sees("2 players")
    ana.page.get_by_label("Who starts").select_option(label="Ana")
    ana.press("Start game")
    _, answer, _ = imagine.begin_turn([ana, jan])
    id_ = next(id_ for id_, enigma in built_in().items() if enigma.answer == answer)
    imagine.lay(ana, "star")
    imagine.sees_piece(jan, "star")
    jan.page.get_by_role("textbox", name="Dein Tipp").fill(built_in("de")[id_].answer)
    jan.page.keyboard.press("Enter")
    expect(jan.page.locator(".slip b")).to_have_text(built_in("de")[id_].answer)
    ana.sees("Jan got it!")


def test_a_chosen_language_beats_the_browsers_and_is_remembered(party):
    ana = party.guest("Ana", locale="ja")
    ana.page.goto(party.url)
    ana.page.get_by_label("Language").select_option("fr")
    expect(ana.page.locator("html")).to_have_attribute("lang", "fr")
    ana.page.reload()
    expect(ana.page.get_by_role("combobox")).to_have_value("fr")
    expect(ana.button("Play Invisible")).to_have_count(0)


def test_right_to_left_words_turn_neither_their_sentence_nor_the_table(party):
    noa, ben = party.host("נועה!", "Imagine", locale="he"), party.join("Ben")
    noa.choose("Unlimited Imagination")
    noa.page.get_by_label("Who starts").select_option(label="נועה!")
    noa.press("Start game")
    noa.page.get_by_label("Your secret").fill("מגדלור")
    noa.page.get_by_label("Its clue").fill("מקום")
    noa.press("Announce clue")
    imagine.lay(noa, "arrow", "flag")
    imagine.agree(noa, ben)
    ben.sees(re.compile("נועה!\u2069+ is acting"))
    expect(ben.page.locator(".headline bdi")).to_have_css("direction", "ltr")
    expect(ben.score_items.locator("bdi").first).to_have_css("direction", "rtl")
    expect(imagine.piece(noa, "arrow")).to_have_css("direction", "ltr")
    imagine.guess(ben, "מגדלור")
    expect(ben.page.locator(".slip b")).to_have_css("direction", "rtl")

    noa.end_game()
    noa.press("Lobby")
    noa.choose("Invisible")
    noa.press("Start game")
    for guest in noa, ben:
        expect(tokens(guest)).to_have_count(16)
        assert tokens(guest).first.bounding_box()["x"] < tokens(guest).nth(3).bounding_box()["x"]
