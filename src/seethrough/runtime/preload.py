"""Has each game load its word data in the background, while its room is still in the lobby."""

import asyncio

from seethrough.games.registry import GAMES
from seethrough.room.state import Room

_warmed: set[tuple[str, str]] = set()


def warm_up(room: Room) -> None:
    for device in room.devices.values():
        if (room.chosen, device.language) not in _warmed:
            _warmed.add((room.chosen, device.language))
            loop = asyncio.get_running_loop()
            loop.run_in_executor(None, GAMES[room.chosen].warm, device.language)
