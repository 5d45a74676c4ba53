"""Plays on a real server, and saves its database as the fixture of the present storage format."""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import AsyncExitStack, closing
from pathlib import Path

import aiohttp

from seethrough.api import Player, imagine, invisible
from seethrough.store.format import FORMAT
from seethrough.store.sql import SCHEMA_VERSION
from seethrough.store.sqlite import FILE_NAME
from tests.support.phone import secret_of
from tests.support.server import Server

FOLDER = Path(__file__).parent.parent / "tests" / "store" / "formats"
PACK = {"name": "Café", "enigmas": [{"answer": "crème brûlée", "clue": "Food", "also": ["flan"]}]}


async def _room(stack: AsyncExitStack, url: str, game: str, *names: str) -> list[Player]:
    http = await stack.enter_async_context(aiohttp.ClientSession())
    wish = {"game": game, "name": names[0], "secret": secret_of(names[0])}
    code = (await (await http.post(f"{url}/rooms", json=wish)).json())["code"]
    headers = {"Authorization": f"Bearer {secret_of(names[0])}"}
    if game == "imagine":
        (await http.put(f"{url}/packs/cafe", json=PACK, headers=headers)).raise_for_status()
    joining = (Player.join(f"{url}/r/{code}", name, secret=secret_of(name)) for name in names)
    return [await stack.enter_async_context(player) for player in joining]


async def _win_a_card(player: Player) -> None:
    async for view in player.views():
        if isinstance(view.middle, invisible.FaceUp) and player.seat in view.middle.may_touch:
            token = invisible.answer(view.middle.face.showing)
            await player.move(invisible.TouchToken(view.round, token, 0))
        elif isinstance(view.middle, invisible.Taken):
            return


async def _begin_a_turn(host: Player) -> int:
    await host.start(imagine.Settings(starter=host.seat))
    round_ = host.view.round
    await host.move(imagine.Announce(round_))
    heart = imagine.Piece(1, "heart", imagine.Pose(1200, 900, 30, 150, lift=40))
    await host.move(imagine.Arrange(round_, (heart,), 100))
    await host.animate({1: imagine.Pose(1300, 900)}, 130)
    return round_


async def _play(server: Server) -> None:
    async with AsyncExitStack() as stack:
        ana, ben = await _room(stack, server.url, "invisible", "Ana", "Ben")
        await ana.ask("head_start", seat=ben.seat, millis=500)
        await ana.ask("form_teams", count=2)
        await ana.start(invisible.Settings(variant="risk", seconds=None))
        await _win_a_card(ben)
        await ana.ask("pause", game_number=1, paused=True)

        # One room has a finished game and a turn in progress. The other stands at its gallery.
        for names in ("Cy", "Di", "Ed"), ("Flo", "Gus", "Hal"):
            host, guesser, _ = await _room(stack, server.url, "imagine", *names)
            await host.ask("mark", seat=host.seat, young=True)
            await host.ask("use_pack", id="cafe")
            await guesser.ask("add_player", name="Zoë")
            round_ = await _begin_a_turn(host)
            await host.move(imagine.Award(round_, (guesser.seat,)))
            await host.ask("end", game_number=1)
            if names[0] == "Cy":
                await _begin_a_turn(host)
        server.kill()


def main() -> None:
    file = FOLDER / f"format-{FORMAT}.sql"
    if file.exists():
        sys.exit(f"{file.name} exists. The fixture of a released format never changes.")
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server:
        asyncio.run(_play(server))
        with closing(sqlite3.connect(Path(data) / FILE_NAME)) as database:
            lines = [*database.iterdump(), f"PRAGMA user_version = {SCHEMA_VERSION};"]
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
