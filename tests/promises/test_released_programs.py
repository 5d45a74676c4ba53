"""Programs that were written for the release, and its own `Player`, work with this version."""

import ast
import asyncio
import json

from seethrough.api import Player, imagine
from tests.promises.release import PRESENT, SCRIPTS, output


def test_the_released_player_plays_both_games_through_a_restart(released, server):
    with released.running(SCRIPTS / "live_games.py", server.url) as process:
        if process.stdout.readline():
            server.kill()
            print("It is dead.", file=process.stdin, flush=True)
            server.start()
        invisible, imagine = json.loads(output(process))

    assert invisible["cards"] >= 2
    assert len(invisible["winners"]) == 1
    first, second = imagine.pop("answers")
    assert imagine == {
        "frames": [[130, 1300, 45], [130, 1300, 45]],
        "refusal": "not_host",
        "gallery": [[first, "heart"], [second, "star"]],
        "scores": {"Ana": 2, "Ben": 2},
    }


def test_the_imagine_example_gets_the_same_score(released):
    example = released.folder / "examples" / "imagine_bot.py"
    before, after = released.run(example), PRESENT.run(example)
    assert ast.literal_eval(before)["Sherlock"] > 0
    assert after == before


async def test_the_invisible_example_wins_with_either_version_of_the_package(
    released, server, phones
):
    async def scores(source):
        ana = await phones.host("Ana")
        example = released.folder / "examples" / "invisible_bot.py"
        with source.running(example, f"{server.url}/r/{ana.code}") as process:
            await ana.until(lambda _: "Speedy" in ana.names)
            await ana.start(cards=2)
            return ast.literal_eval(await asyncio.to_thread(output, process))

    assert await asyncio.gather(scores(released), scores(PRESENT)) == [{"Ana": 0, "Speedy": 2}] * 2


async def test_the_released_player_sees_a_stretched_and_looping_card_as_a_plain_one(
    released, server
):
    effects = imagine.Effects(stretch=200, loop="spin")
    star = imagine.Piece(7, "star", imagine.Pose(1200, 600), effects=effects)
    async with Player.host(server.url, "imagine", "Ana") as ana, Player.join(ana.link, "Cy") as cy:
        await ana.start(imagine.Settings(starter=ana.seat))
        async for view in cy.views():
            await cy.move(imagine.Call(view.round, 1))
            break
        await ana.move(imagine.Announce(view.round))
        await ana.move(imagine.Arrange(view.round, (star,), 100))
        seen = await asyncio.to_thread(released.run, SCRIPTS / "watcher.py", ana.link)
        assert ana.view.scene.picture == (star,)
    assert json.loads(seen) == [[7, "star", [1200, 600, 0, 100, False, 0, 0, 0], None, None]]
