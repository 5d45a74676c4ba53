"""What one wrong guess costs the server in turn 2 and in turn 200, beside the first release."""

import argparse
import asyncio
import json
import sqlite3
import tempfile
from contextlib import AsyncExitStack, closing
from pathlib import Path

import aiohttp

from benchmarks.release import released_command
from seethrough.api import Player, imagine
from seethrough.store.sqlite import FILE_NAME
from tests.support.server import COMMAND, Server

_PICTURE = tuple(
    imagine.Piece(n, card, imagine.Pose(200 * n, 1200))
    for n, card in enumerate(imagine.cards()[:8])
)
_PACK = {"name": "Big", "enigmas": [{"answer": f"word {n}", "clue": "Ours"} for n in range(20_000)]}
_NO_LIMIT = ("--limit", "commands=100000", "--limit", "messages=100000")


def _cpu_ms(server: Server) -> float:
    threads = Path(f"/proc/{server.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6


def _rows(server: Server) -> set[tuple[object, ...]]:
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        bodies = (f"SELECT rowid, body FROM {table}" for (table,) in tables)  # noqa: S608
        return {row for statement in bodies for row in database.execute(statement)}


async def _measure(server: Server, guesser: Player, guesses: int) -> dict[str, float]:
    guess = imagine.Guess(guesser.view.round, "xylograph")
    # These fill the list of guesses on show, and warm the judge.
    for _ in range(20):
        await guesser.move(guess)
    before = _rows(server)
    await guesser.move(guess)
    written = sum(len(body.encode()) for _, body in _rows(server) - before)
    started = _cpu_ms(server)
    for _ in range(guesses):
        await guesser.move(guess)
    return {"bytes": written, "cpu_ms": round((_cpu_ms(server) - started) / guesses, 2)}


async def _play(server: Server, turns: int, guesses: int, *, pack: bool) -> dict[str, float]:
    figures = {}
    async with AsyncExitStack() as stack:
        host = await stack.enter_async_context(Player.host(server.url, "imagine", "Ana"))
        guests = [await stack.enter_async_context(Player.join(host.link, n)) for n in ("Ben", "Cy")]
        players = {player.seat: player for player in (host, *guests)}
        for seat in players:
            await host.ask("mark", seat=seat, young=True)
        if pack:
            headers = {"Authorization": f"Bearer {host.secret}"}
            async with aiohttp.ClientSession(headers=headers, raise_for_status=True) as http:
                await http.put(f"{server.url}/packs/big", json=_PACK)
            await host.ask("use_pack", id="big")
        await host.start()
        for turn in range(1, turns + 1):
            giver, round_ = players[host.view.giver], host.view.round
            await _move(giver, imagine.Announce(round_))
            await _move(giver, imagine.Arrange(round_, _PICTURE))
            if turn in (2, turns):
                measured = await _measure(server, players[host.view.guessers[0]], guesses)
                figures |= {f"turn_{turn}_{name}": value for name, value in measured.items()}
            for step in range(2):
                await host.ask("skip", game_number=1, round=round_ + step)
    return figures


async def _move(player: Player, move: object) -> None:
    """Does not wait for this player's own view of the game to arrive."""
    await player.ask("move", game_number=1, seat=player.seat, move=move)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.saves", description=__doc__)
    parser.add_argument("--turns", type=int, default=200)
    parser.add_argument("--guesses", type=int, default=170, help="timed, in each measured turn")
    options, figures = parser.parse_args(), {}
    with tempfile.TemporaryDirectory() as scratch:
        for version, command in ("", COMMAND), ("released_", released_command(Path(scratch))):
            for deck in "deck", "pack":
                with Server(Path(scratch, version + deck), *_NO_LIMIT, command=command) as server:
                    playing = _play(server, options.turns, options.guesses, pack=deck == "pack")
                    figures[version + deck] = asyncio.run(playing)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
