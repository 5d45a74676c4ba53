"""Opens whichever store the command line names."""

from pathlib import Path

from seethrough.store.contract import StoreError
from seethrough.store.sql import SqlStore
from seethrough.store.sqlite import SqliteStore


def open_store(data: Path, database: str | None, *, alone: bool = True) -> SqlStore:
    if database is None:
        return SqliteStore(data, alone=alone)
    if not database.startswith(("postgresql://", "postgres://")):
        raise StoreError("`--database` takes a URL that starts with postgresql://.")
    try:
        from seethrough.store.postgres import PostgresStore  # noqa: PLC0415 - it is an extra
    except ImportError as error:
        raise StoreError(
            'PostgreSQL needs its driver. In the checkout, run `pip install ".[postgres]"`.'
        ) from error
    return PostgresStore(database)
