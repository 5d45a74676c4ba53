"""Whatever a release stored must open, whole. `tools/format_fixture.py` made these databases."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import aiohttp
import pytest

from seethrough.api import Player, imagine
from seethrough.store.contract import Record
from seethrough.store.format import FORMAT, record, restore
from seethrough.store.sqlite import FILE_NAME
from tests.support.phone import secret_of
from tests.support.server import Server

FIXTURES = Path(__file__).parent / "formats"
FORMATS = range(1, FORMAT + 1)


def load(number, file):
    """The stored rooms, by the name in their first seat."""
    with closing(sqlite3.connect(file)) as database, database:
        database.executescript((FIXTURES / f"format-{number}.sql").read_text(encoding="utf-8"))
        # Otherwise they would have expired.
        database.execute("UPDATE rooms SET saved_at = ?", (int(time.time()),))
        database.execute("UPDATE packs SET used_at = ?", (int(time.time()),))
        rooms = database.execute("SELECT code, body FROM rooms").fetchall()
    return {json.loads(body)["room"]["seats"][0]["name"]: (code, body) for code, body in rooms}


def test_a_change_to_a_saved_type_needs_a_new_format():
    for _, body in load(FORMAT, ":memory:").values():
        assert json.loads(record(restore(Record(FORMAT, body))).body) == json.loads(body)


@pytest.mark.parametrize("number", FORMATS)
async def test_games_go_on_and_keepsakes_are_whole(number, tmp_path):
    rooms = load(number, tmp_path / FILE_NAME)
    with Server(tmp_path) as server:

        def back(host, name):
            return Player.join(f"{server.url}/r/{rooms[host][0]}", name, secret=secret_of(name))

        async with back("Ana", "Ben") as ben:
            assert ben.scores == {"Ana": 0, "Ben": 1}
            assert (ben.view.variant, ben.view.pile) == ("risk", 31)

        async with back("Cy", "Cy") as cy, back("Cy", "Ed") as ed:
            assert [(piece.card, piece.pose.lift) for piece in ed.view.scene.picture] == [
                ("heart", 40)
            ]
            await ed.move(imagine.Guess(ed.view.round, "flan"))
            async for _ in cy.views():
                if cy.scores["Ed"]:
                    break
            assert cy.scores == {"Cy": 1, "Di": 0, "Ed": 1, "Zoë": 0}

        async with back("Flo", "Flo") as flo, aiohttp.ClientSession() as http:
            (turn,) = flo.view.scene.turns
            assert (turn.enigma.answer, flo.winners) == ("crème brûlée", ("Flo", "Gus"))
            (game,) = await (await http.get(f"{flo.link}/history")).json()
            assert [(p["name"], p["score"]) for p in game["players"][:2]] == [
                ("Flo", 1),
                ("Gus", 1),
            ]
            clip = await (await http.get(f"{flo.link}/clips/{turn.round}")).json()
            assert {entry["type"] for entry in clip} == {"picture", "motion"}
            headers = {"Authorization": f"Bearer {flo.secret}"}
            pack = await (await http.get(f"{server.url}/packs/cafe", headers=headers)).json()
            assert (pack["name"], pack["enigmas"][0]["also"]) == ("Café", ["flan"])
