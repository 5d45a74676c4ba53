"""Writes and reads a room's records: its games' results, their turns and guesses, and clips."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from seethrough.games.registry import MODES, game_of
from seethrough.i18n import DEFAULT_LANGUAGE
from seethrough.kernel.contract import Record, Viewer
from seethrough.kernel.records import TURN, Records
from seethrough.records.results import GameResult, result
from seethrough.room.gameplay import running
from seethrough.room.state import DeviceId, Room
from seethrough.runtime.preload import preload_game
from seethrough.store.contract import Store, StoredRecord
from seethrough.store.format import FORMAT, as_json

T = TypeVar("T")

GAME = "game"
CLIP = "clip"
# A clip can be a hundred times the size of its turn's record.
GAMES_WITH_CLIPS = 10


def to_store(record: Record, room: Room, kept_until: int) -> StoredRecord:
    """It belongs to the room's host. A clip is bulky, and never outlives the room."""
    kept_until = 0 if record.kind == CLIP else kept_until
    key = record.game or room.games_started, record.kind, record.round, record.number
    return StoredRecord(*key, FORMAT, as_json(record.body), room.host, kept_until)


async def new_result(store: Store, before: Room, after: Room) -> tuple[Record, ...]:
    """The game's result, when it has just ended or has been corrected."""
    now = datetime.now(UTC).isoformat(timespec="seconds")
    latest = result(after, now)
    if latest is None or latest == result(before, now):
        return ()
    if earlier := readable(await store.records(after.code, GAME, latest.number), GameResult):
        latest = replace(latest, finished_at=earlier[0].finished_at)
    return (Record(GAME, 0, latest),)


async def results(store: Store, code: str, owner: DeviceId | None = None) -> list[GameResult]:
    stored = await store.records(code, GAME)
    return readable((each for each in stored if owner in (None, each.owner)), GameResult)


async def finished_records(store: Store, room: Room) -> list[object]:
    """Those of the game on the table, once it is over."""
    offered = game_of(room.sitting.state).offer(Records) if room.sitting else None
    if offered is None or running(room):
        return []
    kept: list[object] = []
    for kind, type_ in offered.types.items():
        kept += readable(await store.records(room.code, kind, room.games_started), type_)
    return kept


async def gallery(store: Store, code: str, number: int, viewer: Viewer) -> object | None:
    """None unless that game has finished, and is of a kind that has one."""
    finished = readable(await store.records(code, GAME, number), GameResult)
    game = MODES.get(finished[0].mode or finished[0].game) if finished else None
    if game is None or (offered := game.offer(Records)) is None:
        return None
    await preload_game(game, {DEFAULT_LANGUAGE, viewer.language})
    turns: list[object] = readable(await store.records(code, TURN, number), offered.types[TURN])
    hung: object = offered.gallery(turns, viewer)
    return hung


def readable(stored: Iterable[StoredRecord], kind: type[T]) -> list[T]:
    """One damaged record must not take the room, or its other records, with it."""
    records = []
    for each in stored:
        with suppress(msgspec.DecodeError):
            records.append(msgspec.json.decode(each.body, type=kind))
    return records
