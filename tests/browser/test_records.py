"""After a game: past games, their results, and deleting the room."""

import csv

from playwright.sync_api import expect

from tests.browser.party import saved
from tests.games.imagine.browser.imagine import play_one_turn


def test_the_host_downloads_past_games_and_deletes_the_room(party):
    ana, ben, _ = play_one_turn(party)
    ben.press("Past games")
    game = ben.page.get_by_role("article")
    expect(game.get_by_role("heading")).to_have_text("Imagine")
    expect(game.get_by_role("listitem")).to_contain_text(["Ana 1", "=Ben() 1"])
    expect(ben.button("Download results (CSV)")).to_have_count(0)
    expect(ben.button("Delete room")).to_have_count(0)

    ana.press("Past games")
    with saved(ana, "Download results (CSV)").path().open(encoding="utf-8-sig") as file:
        assert [row["player"] for row in csv.DictReader(file)] == ["Ana", "'=Ben()"]
    ana.page.keyboard.press("Escape")

    ana.press("Menu")
    delete = ana.page.get_by_role("dialog", name="Menu").get_by_role("button", name="Delete room")
    delete.click()
    ana.press("Cancel")
    delete.click()
    ana.press("Delete for good")
    for guest in (ana, ben):
        guest.sees("The host has deleted this room.")
