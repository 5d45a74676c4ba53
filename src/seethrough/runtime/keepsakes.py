"""What a room keeps beside its state: a record of each finished game, and the last game's clips."""

from datetime import UTC, datetime

import msgspec

from seethrough.room.results import GameResult, result
from seethrough.room.state import Room
from seethrough.store.contract import Store

_results = msgspec.json.Decoder(GameResult)


def clip_name(round_: int) -> str:
    """A later game's clips replace an earlier one's."""
    return f"clip/{round_}"


def new_results(before: Room, after: Room) -> dict[str, str]:
    """The game's record, when it has just ended or its scores have been corrected."""
    date = datetime.now(UTC).isoformat(timespec="seconds")
    record = result(after, date)
    if record is None or record == result(before, date):
        return {}
    return {f"game/{record.number:06}": msgspec.json.encode(record).decode()}


async def history(store: Store, code: str) -> list[GameResult]:
    return [_results.decode(body) for body in await store.keepsakes(code, "game/%")]
