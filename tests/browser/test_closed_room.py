"""A room that has expired: its owner can still take its results, or delete them."""

import csv
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from seethrough.store.sqlite import FILE_NAME
from tests.browser.party import eventually, saved

KEPT = "This room has closed, but its results are kept."
NO_ROOM = "There is no room with that code."


def let_the_room_expire(server):
    server.stop()
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database:
        with database:
            database.execute("UPDATE rooms SET saved_at = 0")
        server.start()
        eventually(lambda: not database.execute("SELECT 1 FROM rooms").fetchall())


def test_the_owner_of_a_closed_room_downloads_its_results_and_deletes_them(party):
    ana, ben = party.host("Ana"), party.join("Ben")
    ana.press("Start game")
    ben.sees_scores(Ana=0, Ben=0)
    for button in "Menu", "Leave room", "Leave room":
        ben.press(button)
    ana.sees_scores(Ana=0)
    ana.end_game()
    ana.press("Past games")
    players = ana.page.get_by_role("article").get_by_role("listitem")
    expect(players.filter(has_text="left")).to_contain_text(["Ben"])
    expect(players.filter(has_not_text="left")).to_contain_text(["Ana"])

    ana.page.goto("about:blank")
    let_the_room_expire(party.server)
    for guest in ana, ben:
        guest.page.goto(party.url + party.room_path)
    ben.sees(NO_ROOM)
    expect(ben.button("Download results (CSV)")).to_have_count(0)

    ana.sees(KEPT)
    ana.press("Delete results")
    ana.press("Cancel")
    with saved(ana, "Download results (CSV)").path().open(encoding="utf-8-sig") as file:
        assert sorted(row["player"] for row in csv.DictReader(file)) == ["Ana", "Ben"]

    ana.press("Delete results")
    ana.press("Delete for good")
    ana.sees("The results have been deleted.")
    ana.page.reload()
    ana.sees(NO_ROOM)
