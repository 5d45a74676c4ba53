"""Joins a live room and races in Invisible: `python invisible_bot.py http://HOST:8000/r/CODE`."""

import asyncio
import contextlib
import random
import sys

from seethrough.api import Player, RefusedError, invisible


async def main(link: str) -> None:
    async with Player.join(link, "Speedy") as bot:
        async for view in bot.views():
            if not isinstance(view, invisible.View):
                continue
            card = view.middle
            if isinstance(card, invisible.FaceUp) and bot.seat in card.may_touch:
                looking = random.randint(900, 1500)
                await asyncio.sleep(looking / 1000)
                token = invisible.answer(card.face.showing)
                with contextlib.suppress(RefusedError):  # Someone may have been quicker.
                    await bot.move(invisible.TouchToken(view.round, token, after=looking))
        print(bot.scores)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
