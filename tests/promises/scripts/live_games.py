"""Plays both games to their ends with `Player`, at the address given, and prints how they went.

Midway it prints a line, and waits for one that says that the server has been killed.
"""

import asyncio
import json
import sys
from contextlib import suppress

from seethrough.api import Player, RefusedError, imagine, invisible


async def see(player, condition):
    async for view in player.views():
        if condition(view):
            return view
    raise AssertionError("The game ended first.")


async def race(url):
    async with Player.host(url, "invisible", "Ana") as ana, Player.join(ana.link, "Ben") as ben:
        await ana.ask("add_bot", level="easy")
        await ana.start(invisible.Settings(cards=2))
        async for view in ben.views():
            if isinstance(view.middle, invisible.FaceUp) and ben.seat in view.middle.may_touch:
                token = invisible.answer(view.middle.face.showing)
                # The kill may have put this card back.
                with suppress(RefusedError):
                    await ben.move(invisible.TouchToken(view.round, token, after=0))
        return {"winners": ben.winners, "cards": sum(ben.scores.values())}


async def turn(giver, guesser, card):
    view = await see(guesser, lambda view: isinstance(view.scene, imagine.Calling))
    await guesser.move(imagine.Call(view.round, 1))
    await giver.move(imagine.Announce(view.round))
    piece = imagine.Piece(7, card, imagine.Pose(1200, 1200))
    await giver.move(imagine.Arrange(view.round, (piece,), 100))
    frames = asyncio.Queue()
    guesser.on_motion = lambda at, poses: frames.put_nowait([at, poses[7].x, poses[7].turn])
    await giver.animate({7: imagine.Pose(1300, 900, 45)}, 130)
    return await frames.get(), giver.view.scene.answer


async def act(url):
    async with Player.host(url, "imagine", "Ana") as ana:
        async with Player.join(ana.link, "Ben") as ben:
            await ana.start(imagine.Settings(laps=1, starter=ana.seat))
            first_frame, first = await turn(ana, ben, "heart")
            print("Kill it now.")
            await asyncio.to_thread(sys.stdin.readline)
            # The game is paused until she is back too.
            await ana.ask("lock", locked=False)
            await ben.move(imagine.Guess(ben.view.round, first))
        async with Player.join(ana.link, "ignored", secret=ben.secret) as ben:
            second_frame, second = await turn(ben, ana, "star")
            try:
                await ben.ask("lock", locked=True)
            except RefusedError as error:
                refusal = error.code
            await ana.move(imagine.Guess(ben.view.round, second))
            async for _ in ana.views():
                pass
        turns = ana.view.scene.turns
        return {
            "frames": [first_frame, second_frame],
            "refusal": refusal,
            "answers": [first, second],
            "gallery": [[turn.enigma.answer, turn.picture[0].card] for turn in turns],
            "scores": ana.scores,
        }


async def main(url):
    print(json.dumps(await asyncio.gather(race(url), act(url))))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
