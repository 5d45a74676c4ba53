"""The default store: one SQLite file, used from one thread so that the disk never blocks play."""

import asyncio
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from seethrough.store.contract import Lease, LeaseLostError, Record, StoreError

FILE_NAME = "rooms.sqlite3"
SCHEMA_VERSION = 1

_SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    CREATE TABLE IF NOT EXISTS rooms (
        code TEXT PRIMARY KEY,
        epoch INTEGER NOT NULL,
        sequence INTEGER NOT NULL,
        format INTEGER NOT NULL,
        body TEXT NOT NULL,
        saved_at INTEGER NOT NULL
    );
    PRAGMA user_version = {SCHEMA_VERSION};
"""


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._database = _connect(folder / FILE_NAME)
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise StoreError(
                f"Cannot write to the data folder {folder}: {cause}. Choose another with `--data`."
            ) from error
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sqlite")

    async def create(self, code: str, record: Record) -> bool:
        rows = await self._run(
            "INSERT INTO rooms VALUES (?, 0, 0, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING code",
            (code, record.format, record.body, int(time.time())),
        )
        return bool(rows)

    async def claim(self, code: str) -> tuple[Lease, Record] | None:
        rows = await self._run(
            "UPDATE rooms SET epoch = epoch + 1 WHERE code = ?"
            " RETURNING epoch, sequence, format, body",
            (code,),
        )
        if not rows:
            return None
        epoch, sequence, format_, body = rows[0]
        return Lease(code, epoch, sequence), Record(format_, body)

    async def save(self, lease: Lease, record: Record) -> Lease:
        rows = await self._run(
            "UPDATE rooms SET sequence = sequence + 1, format = ?, body = ?, saved_at = ?"
            " WHERE code = ? AND epoch = ? AND sequence = ? RETURNING sequence",
            (record.format, record.body, int(time.time()), lease.code, lease.epoch, lease.sequence),
        )
        if not rows:
            raise LeaseLostError(lease.code)
        return Lease(lease.code, lease.epoch, rows[0][0])

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._database.close)
        self._thread.shutdown()

    async def _run(self, statement: str, values: tuple[object, ...]) -> list[Any]:
        def run() -> list[Any]:
            return self._database.execute(statement, values).fetchall()

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, run)
        except sqlite3.Error as error:
            raise StoreError(f"SQLite failed: {error}") from error


def _connect(file: Path) -> sqlite3.Connection:
    database = sqlite3.connect(file, timeout=1, isolation_level=None, check_same_thread=False)
    try:
        if database.execute("PRAGMA user_version").fetchone()[0] > SCHEMA_VERSION:
            raise StoreError(f"{file} comes from a newer seethrough. Upgrade to open it.")
        database.executescript(_SCHEMA)
    except BaseException:
        database.close()
        raise
    return database
