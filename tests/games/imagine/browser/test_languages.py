"""Imagine between players of different languages."""

from playwright.sync_api import expect

from seethrough.pictures.enigmas import built_in
from tests.games.imagine.browser import imagine
from tests.pictures.browser import table


def test_a_german_browser_guesses_in_german_what_an_english_one_gives(party):
    ana = party.host("Ana", "Imagine")
    jan = party.visit("Jan", locale="de-AT")
    expect(jan.page.locator("html")).to_have_attribute("lang", "de")
    jan.page.get_by_role("textbox").fill("Jan")
    jan.page.keyboard.press("Enter")
    ana.sees("2 players")
    ana.setting("Who starts").select_option(label="Ana")
    ana.press("Start game")
    _, answer, _ = imagine.begin_turn([ana, jan])
    id_ = next(id_ for id_, enigma in built_in().items() if enigma.answer == answer)
    table.lay(ana, "star")
    table.sees_piece(jan, "star")
    jan.page.get_by_role("textbox", name="Dein Tipp").fill(built_in("de")[id_].answer)
    with ana.catches("Jan got it!"), jan.catches(built_in("de")[id_].answer):
        jan.page.keyboard.press("Enter")
        expect(jan.page.locator(".slip b")).to_have_text(built_in("de")[id_].answer)
