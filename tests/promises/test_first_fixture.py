"""The fixture that came with the release itself still opens, whole."""

import json
from contextlib import closing

import aiohttp

from seethrough.api import Player, imagine
from tests.promises import fixtures
from tests.support.phone import secret_of
from tests.support.server import Server

DUMP = fixtures.FOLDER / "format-1.sql"


def codes():
    """By the name in each room's first seat."""
    with closing(fixtures.opened(DUMP)) as database:
        rooms = database.execute("SELECT code, body FROM rooms")
        return {json.loads(body)["room"]["seats"][0]["name"]: code for code, body in rooms}


async def test_games_go_on_and_results_clips_and_packs_are_whole(storage):
    fixtures.fill(storage, DUMP)
    with Server(storage.data, *storage.options) as server:

        def back(host, name):
            return Player.join(f"{server.url}/r/{codes()[host]}", name, secret=secret_of(name))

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
