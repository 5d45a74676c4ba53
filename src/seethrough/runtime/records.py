"""What a room keeps beside its state: a record of each finished game, and the last game's clips."""

from contextlib import suppress
from datetime import UTC, datetime

import msgspec
from msgspec.structs import replace

from seethrough.records.results import GameResult, result
from seethrough.room.state import Room
from seethrough.store.contract import Store

_results = msgspec.json.Decoder(GameResult)


def clip_name(round_: int) -> str:
    return f"clip/{round_}"


def outdated_clips(before: Room, after: Room) -> dict[str, str | None]:
    """Clips go with their gallery, when the next game starts or the room returns to its lobby."""
    replaced = after.sitting is None or after.games_started != before.games_started
    return {"clip/%": None} if before.sitting and replaced else {}


async def new_results(store: Store, before: Room, after: Room) -> dict[str, str]:
    """The game's record, when it has just ended or its scores have been corrected."""
    now = datetime.now(UTC).isoformat(timespec="seconds")
    record = result(after, now)
    if record is None or record == result(before, now):
        return {}
    name = f"game/{record.number:06}"
    if earlier := _readable(await store.keepsakes(after.code, name)):
        record = replace(record, finished_at=earlier[0].finished_at)
    return {name: msgspec.json.encode(record).decode()}


async def history(store: Store, code: str) -> list[GameResult]:
    return _readable(await store.keepsakes(code, "game/%"))


def _readable(bodies: list[str]) -> list[GameResult]:
    """One damaged record must not take the room, or its other games, with it."""
    records = []
    for body in bodies:
        with suppress(msgspec.DecodeError):
            records.append(_results.decode(body))
    return records
