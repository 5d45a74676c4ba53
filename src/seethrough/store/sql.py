"""The store's statements, in SQL that every supported database takes."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from seethrough.store.contract import Lease, LeaseLostError, PackLabel, Record
from seethrough.store.format import FORMAT

T = TypeVar("T")

_NEVER = 2**62

SCHEMA_VERSION = 1
TABLES = (
    """CREATE TABLE IF NOT EXISTS rooms (
        code TEXT PRIMARY KEY,
        epoch BIGINT NOT NULL,
        sequence BIGINT NOT NULL,
        format INTEGER NOT NULL,
        body TEXT NOT NULL,
        saved_at BIGINT NOT NULL
    )""",
    """CREATE TABLE IF NOT EXISTS keepsakes (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        name TEXT NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (code, name)
    )""",
    """CREATE TABLE IF NOT EXISTS packs (
        owner TEXT NOT NULL,
        id TEXT NOT NULL,
        name TEXT NOT NULL,
        size INTEGER NOT NULL,
        used_at BIGINT NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (owner, id)
    )""",
)


class Query(Protocol):
    """Runs one statement, with `?` for each value, and gives its rows."""

    def __call__(self, statement: str, /, *values: object) -> list[Any]: ...


class SqlStore(ABC):
    shared = False
    snapshot: tuple[str, ...]
    """The statements that make a transaction see the database as it was at one moment."""

    @abstractmethod
    async def transaction(self, work: Callable[[Query], T], *, one_statement: bool = False) -> T:
        """Does the work away from the event loop, wholly or not at all."""

    @abstractmethod
    async def close(self) -> None: ...

    async def _run(self, statement: str, *values: object) -> list[Any]:
        return await self.transaction(lambda query: query(statement, *values), one_statement=True)

    async def create(self, code: str, record: Record) -> bool:
        rows = await self._run(
            "INSERT INTO rooms VALUES (?, 0, 0, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING code",
            *(code, record.format, record.body, now()),
        )
        return bool(rows)

    async def claim(self, code: str) -> tuple[Lease, Record] | None:
        rows = await self._run(
            "UPDATE rooms SET epoch = epoch + 1, saved_at = ? WHERE code = ?"
            " RETURNING epoch, sequence, format, body",
            *(now(), code),
        )
        if not rows:
            return None
        epoch, sequence, format_, body = rows[0]
        return Lease(code, epoch, sequence), Record(format_, body)

    async def save(
        self, lease: Lease, record: Record, keepsakes: Mapping[str, str | None] | None = None
    ) -> Lease:
        def write(query: Query) -> Lease:
            rows = query(
                "UPDATE rooms SET sequence = sequence + 1, format = ?, body = ?, saved_at = ?"
                " WHERE code = ? AND epoch = ? AND sequence = ? RETURNING sequence",
                *(record.format, record.body, now(), lease.code, lease.epoch, lease.sequence),
            )
            if not rows:
                raise LeaseLostError(lease.code)
            for name, body in (keepsakes or {}).items():
                if body is None:
                    query("DELETE FROM keepsakes WHERE code = ? AND name LIKE ?", lease.code, name)
                    continue
                query(
                    "INSERT INTO keepsakes VALUES (?, ?, ?)"
                    " ON CONFLICT (code, name) DO UPDATE SET body = excluded.body",
                    *(lease.code, name, body),
                )
            return Lease(lease.code, lease.epoch, rows[0][0])

        return await self.transaction(write, one_statement=not keepsakes)

    async def keepsakes(self, code: str, pattern: str) -> list[str]:
        rows = await self._run(
            "SELECT body FROM keepsakes WHERE code = ? AND name LIKE ? ORDER BY name", code, pattern
        )
        return [body for (body,) in rows]

    async def delete(self, lease: Lease) -> None:
        if not await self._run(
            "DELETE FROM rooms WHERE code = ? AND epoch = ? RETURNING code", lease.code, lease.epoch
        ):
            raise LeaseLostError(lease.code)

    async def epochs(self, codes: Sequence[str]) -> dict[str, int]:
        blanks = ", ".join("?" * len(codes))
        statement = f"SELECT code, epoch FROM rooms WHERE code IN ({blanks})"  # noqa: S608
        return dict(await self._run(statement, *codes))

    async def keep_for_ever(self, code: str) -> None:
        await self._run("UPDATE rooms SET saved_at = ? WHERE code = ?", _NEVER, code)

    async def expire(self, room_seconds: int, pack_seconds: int) -> None:
        # A few at a time, so that a save never waits long behind this.
        while await self._run(
            "DELETE FROM rooms WHERE saved_at < ? AND code IN"
            " (SELECT code FROM rooms WHERE saved_at < ? AND format <= ? LIMIT 50) RETURNING code",
            *(now() - room_seconds, now() - room_seconds, FORMAT),
        ):
            pass
        await self._run("DELETE FROM packs WHERE used_at < ?", now() - pack_seconds)

    async def check(self) -> None:
        await self._run("SELECT 1 FROM rooms LIMIT 1")

    async def put_pack(self, owner: str, label: PackLabel, body: str) -> None:
        await self._run(
            "INSERT INTO packs VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (owner, id) DO UPDATE SET"
            " name = excluded.name, size = excluded.size, used_at = excluded.used_at,"
            " body = excluded.body",
            *(owner, label.id, label.name, label.size, now(), body),
        )

    async def pack_labels(self, owner: str) -> list[PackLabel]:
        rows = await self._run(
            "SELECT id, name, size FROM packs WHERE owner = ? ORDER BY name", owner
        )
        return [PackLabel(*row) for row in rows]

    async def pack(self, owner: str, id_: str) -> str | None:
        rows = await self._run(
            "UPDATE packs SET used_at = ? WHERE owner = ? AND id = ? RETURNING body",
            *(now(), owner, id_),
        )
        return rows[0][0] if rows else None

    async def delete_pack(self, owner: str, id_: str) -> None:
        await self._run("DELETE FROM packs WHERE owner = ? AND id = ?", owner, id_)


def now() -> int:
    return int(time.time())
