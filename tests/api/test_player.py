import asyncio
import re
import subprocess
import sys
from pathlib import Path

import pytest

from seethrough.api import Player, RefusedError, imagine, invisible

EXAMPLES = Path(__file__).parents[2] / "examples"


async def test_the_invisible_example_joins_a_room_and_wins_it(server):
    async with asyncio.timeout(120), Player.host(server.url, "invisible", "Ana") as ana:
        command = (sys.executable, EXAMPLES / "invisible_bot.py", ana.link)
        bot = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE)
        await ana._until(lambda: len(ana._view.seats) == 2)
        await ana.start(invisible.Settings(cards=2, seconds=None))
        printed, _ = await bot.communicate()
    assert (bot.returncode, printed.decode().strip()) == (0, "{'Ana': 0, 'Speedy': 2}")


def test_the_imagine_example_scores_without_a_server():
    printed = subprocess.check_output([sys.executable, EXAMPLES / "imagine_bot.py"], text=True)
    assert re.fullmatch(r"\{'Sherlock': [1-9]\d*\}\n", printed)


def test_the_whispers_example_plays_every_chain_to_its_verdict():
    printed = subprocess.check_output([sys.executable, EXAMPLES / "whispers_bot.py"], text=True)
    *chains, scores = printed.splitlines()
    assert len(chains) == 4
    assert all(re.fullmatch(r".+ -> .+ -> .+ \((survived|close|lost)\)", each) for each in chains)
    assert re.fullmatch(r"\{('\w+': [1-9]\d*(, )?){4}\}", scores)


async def test_a_player_sees_a_bots_cards_move(server):
    moved = asyncio.Queue()
    async with asyncio.timeout(120), Player.host(server.url, "imagine", "Ana") as ana:
        ana.on_motion = lambda _, poses: moved.put_nowait(poses)
        await ana.ask("add_bot")
        await ana.start(imagine.Settings(quiz=True))
        first = await moved.get()
        while (later := await moved.get()) == first:
            pass
        assert later.keys() <= {piece.id for piece in ana.view.scene.picture}


async def test_a_move_made_while_the_server_is_down_counts_once_it_is_back(server):
    async with asyncio.timeout(120), Player.host(server.url, "invisible", "Ana") as ana:
        await ana.start(invisible.Settings(seconds=None))
        server.kill()
        correcting = asyncio.create_task(ana.ask("correct", game_number=1, seat=ana.seat, by=3))
        await asyncio.to_thread(server.start)
        await correcting
        assert ana.scores == {"Ana": 3}


async def test_a_secret_leads_back_to_its_seat(server):
    async with Player.host(server.url, "invisible", "Ana") as ana:
        async with Player.join(ana.link, "Ben") as ben:
            seat, secret = ben.seat, ben.secret
        async with Player.join(ana.link, "Ben", secret=secret) as again:
            assert again.seat == seat


async def test_refusals_are_raised_with_their_codes(server):
    async with Player.host(server.url, "invisible", "Ana") as ana:
        with pytest.raises(RefusedError, match="malformed"):
            await ana.ask("add_bot", level="heroic")
        for link, name, code in (
            (ana.link, "ana", "name_taken"),
            (f"{server.url}/r/BBBBB", "Ben", "no_such_room"),
        ):
            with pytest.raises(RefusedError, match=code):
                async with Player.join(link, name):
                    pass
    server.kill()
    with pytest.raises(ConnectionError, match="Cannot reach"):
        async with Player.join(ana.link, "Ben"):
            pass
    with pytest.raises(ConnectionError, match="Cannot reach"):
        async with Player.host(server.url, "imagine", "Ben"):
            pass
