"""Has each game read the files that it needs, in a thread, before its rules can ask for them."""

import asyncio
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from seethrough.games.registry import AnyGame
from seethrough.room import events, rules
from seethrough.room.state import Room

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="preload")
_loads: dict[tuple[str, str], Future[None]] = {}


async def preload(room: Room, event: events.RoomEvent | None = None) -> None:
    """Returns once the room can take this event. A lobby never waits, until a game starts."""
    starting = isinstance(event, events.Asked) and isinstance(event.request, events.Start)
    languages = rules.languages_needed(room, event)
    await preload_game(room.game, languages, wait=room.sitting is not None or starting)


async def preload_game(game: AnyGame, languages: Iterable[str], *, wait: bool = True) -> None:
    if (load := game.preload) is None:
        return
    for language in languages:
        if (game.tag, language) not in _loads:
            _loads[game.tag, language] = _thread.submit(load, language)
        if wait and not _loads[game.tag, language].done():
            # Other rooms may be waiting for it too, so this one's closing must not cancel it.
            await asyncio.shield(asyncio.wrap_future(_loads[game.tag, language]))
