"""Joins the room at this link with `Player`, and prints the first picture that it sees."""

import asyncio
import json
import sys

import msgspec

from seethrough.api import Player


async def main(link):
    async with Player.join(link, "Ben") as ben:
        async for view in ben.views():
            if picture := getattr(view.scene, "picture", None):
                print(json.dumps(msgspec.to_builtins(picture)))
                return


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
