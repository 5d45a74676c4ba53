"""One real server on PostgreSQL, and the commands that move data to it and from it."""

import asyncio
import subprocess

import pytest

from seethrough.store.sqlite import FILE_NAME
from tests.support.cluster import metrics
from tests.support.phone import Phones, secret_of
from tests.support.server import COMMAND, Server

AS_ANA = {"Authorization": f"Bearer {secret_of('Ana')}"}
PACK = {"name": "Zoë's 🎩", "enigmas": [{"answer": "cat", "clue": "Joke", "also": []}]}


def run(*arguments):
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60, check=False)
    return done.returncode, done.stdout + done.stderr


async def get(phones, path):
    async with phones.http.get(path, headers=AS_ANA) as reply:
        return reply.status, await reply.json()


async def test_play_pauses_while_the_database_is_away(postgres, server, phones):
    ana = await phones.host("Ana")
    await ana.start(cards=3, seconds=None)
    await ana.see("face_up")
    await asyncio.to_thread(postgres.stop)
    await ana.send(100, "move", **ana.right_touch())
    await ana.expect("stalled")
    assert ana.scores == [0]
    assert await get(phones, "/healthz") == (503, {"status": "no database"})
    assert metrics(server)["seethrough_rooms_stalled"] == 1
    late = await phones.dial(ana.code)
    await late.hello("Ben")
    await late.expect("stalled")

    await asyncio.to_thread(postgres.start)
    await ana.until(lambda _: ana.scores == [1])
    await ana.see("face_up")
    assert await get(phones, "/healthz") == (200, {"status": "ok"})
    assert "must wait for the database" in server.errors()
    assert postgres.password not in server.welcome + server.errors()


async def test_nul_from_a_page_stops_no_room(server, phones):
    ana = await phones.host("Ana", "imagine")
    ben = await phones.visit(ana.code, "Ben")
    await ben.ask("join", name="B\0en")
    assert await ana.ask("use_pack", id="a\0b") == "no_such_pack"
    async with phones.http.put("/packs/a", json={**PACK, "name": "a\0b"}, headers=AS_ANA) as reply:
        assert reply.status < 500
    assert await ana.ask("add_bot") is None
    assert metrics(server)["seethrough_store_failures_total"] == 0


@pytest.mark.parametrize(
    "password", ["hunter2", "hun@ter2", "hun/ter2", "1/hunter2", "hunter2%zz", "hunter2%ff"]
)
def test_no_message_quotes_a_password(postgres, database, tmp_path, password):
    url = database.replace(postgres.password, password)
    status, said = run("serve", "--host", "127.0.0.1", "--port", 0, "--database", url)
    assert (status, len(said.splitlines())) == (1, 1), said
    assert "hun" not in said
    assert "ter2" not in said


async def test_data_moves_to_postgresql_and_comes_back_in_a_backup(database, tmp_path):
    folder, restored = tmp_path / "first", tmp_path / "restored"
    moving = ("migrate", "--data", folder, "--database", database)

    async def win_a_card(phones, score):
        ana = await phones.visit(code, "Ana")
        assert ana.scores == [score]
        assert await get(phones, "/packs/a") == (200, PACK)
        assert len((await get(phones, f"/r/{code}/history"))[1]) == 1
        await ana.see("face_up")
        assert await ana.ask("move", **ana.right_touch()) is None

    with Server(folder) as server:
        async with Phones(server) as phones:
            ana = await phones.host("Ana")
            code = ana.code
            await ana.start()
            assert await ana.ask("end", game_number=1) is None
            assert await ana.ask("to_lobby", game_number=1) is None
            await ana.start(seconds=None)
            (await phones.http.put("/packs/a", json=PACK, headers=AS_ANA)).release()
            for _ in range(44):
                await phones.open_room("Ben")
            await win_a_card(phones, 0)
        assert "Another seethrough" in run(*moving)[1]

    assert run(*moving) == (0, "Copied. Rooms: 45. Packs: 1. The folder is unchanged.\n")
    assert "already holds" in run(*moving)[1]
    restored.mkdir()
    with Server(tmp_path / "unused", "--database", database) as server:
        async with Phones(server) as phones:
            await win_a_card(phones, 1)
            assert "Rooms: 45" in run("backup", restored / FILE_NAME, "--database", database)[1]

    with Server(restored) as server:
        async with Phones(server) as phones:
            await win_a_card(phones, 2)
