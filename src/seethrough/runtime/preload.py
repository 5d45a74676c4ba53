"""Has each game read the files that it needs, in a thread, before its rules can ask for them."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor

from seethrough.games.registry import GAMES
from seethrough.room import events, rules
from seethrough.room.state import Room

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="preload")
_loads: dict[tuple[str, str], Future[None]] = {}


async def preload(room: Room, event: events.RoomEvent | None = None) -> None:
    """Returns once the room can take this event. A lobby never waits, until a game starts."""
    if (load := GAMES[room.chosen].preload) is None:
        return
    starting = isinstance(event, events.Asked) and isinstance(event.request, events.Start)
    for language in rules.languages_needed(room, event):
        if (room.chosen, language) not in _loads:
            _loads[room.chosen, language] = _thread.submit(load, language)
        loading = _loads[room.chosen, language]
        if (room.sitting or starting) and not loading.done():
            # Other rooms may be waiting for it too, so this one's closing must not cancel it.
            await asyncio.shield(asyncio.wrap_future(loading))
