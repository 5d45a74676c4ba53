"""The store for several servers: the same tables, in PostgreSQL."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from seethrough.store.contract import StoreError
from seethrough.store.sql import SCHEMA_VERSION, TABLES, Query, SqlStore, T

_CONNECTIONS = 4
# A database that has vanished must give an error, not a wait without end.
_IMPATIENCE = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "application_name": "seethrough",
}
# A server that freezes in mid-transaction would otherwise lock its rooms against their next owner.
_SESSION = "SET idle_in_transaction_session_timeout = '2s'; SET lock_timeout = '3s'"
_SET_UP_LOCK = 0x5EE7


class PostgresStore(SqlStore):
    shared = True
    snapshot = (
        "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ",
        "SET LOCAL idle_in_transaction_session_timeout = 0",
    )

    def __init__(self, url: str) -> None:
        self._own = threading.local()
        self._connections: set[psycopg.Connection] = set()
        try:
            self._settings: dict[str, Any] = _IMPATIENCE | conninfo_to_dict(url)
        except psycopg.Error:
            # The driver's own message would quote the password.
            example = "postgresql://user:password@host/database"
            raise StoreError(f"The database URL cannot be read. Write it like {example}.") from None
        try:
            with self._connect() as connection, connection.transaction():
                _set_up(connection)
        except psycopg.Error as error:
            raise _failure(error) from None
        self._threads = ThreadPoolExecutor(_CONNECTIONS, thread_name_prefix="postgres")

    async def transaction(self, work: Callable[[Query], T], *, one_statement: bool = False) -> T:
        def run() -> T:
            connection = self._connection()

            def query(statement: str, /, *values: object) -> list[Any]:
                cursor = connection.execute(statement.replace("?", "%s").encode(), values)
                return cursor.fetchall() if cursor.description else []

            if one_statement:
                return work(query)
            with connection.transaction():
                return work(query)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, run)
        except psycopg.Error as error:
            raise _failure(error) from error

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown)
        for connection in self._connections:
            connection.close()

    def _connect(self) -> psycopg.Connection:
        connection = psycopg.connect(autocommit=True, **self._settings)
        connection.execute(_SESSION)
        return connection

    def _connection(self) -> psycopg.Connection:
        """Each thread keeps one, and makes another when it has broken."""
        connection: psycopg.Connection | None = getattr(self._own, "connection", None)
        if connection is None or _has_hung_up(connection):
            if connection:
                connection.close()
                self._connections.discard(connection)
            connection = self._own.connection = self._connect()
            self._connections.add(connection)
        return connection


def _has_hung_up(connection: psycopg.Connection) -> bool:
    """Notices a database that has restarted, before a statement has to fail on it."""
    try:
        # The first read takes the database's last words, and the second finds the line dead.
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except psycopg.Error:
        return True
    return connection.closed


def _set_up(connection: psycopg.Connection) -> None:
    connection.execute("SELECT pg_advisory_xact_lock(%s)", (_SET_UP_LOCK,))
    connection.execute("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)")
    row = connection.execute("SELECT version FROM schema_version").fetchone()
    if row and row[0] > SCHEMA_VERSION:
        raise StoreError("The database comes from a newer seethrough. Upgrade to open it.")
    if row is None:
        for table in TABLES:
            connection.execute(table.encode())
        connection.execute("INSERT INTO schema_version VALUES (%s)", (SCHEMA_VERSION,))


def _failure(error: psycopg.Error) -> StoreError:
    return StoreError(f"Cannot use PostgreSQL: {' '.join(str(error).split())}")
