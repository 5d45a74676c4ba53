"""Keeps on disk what the model made of each caption, since reading them all takes minutes."""

import contextlib
import sqlite3
from collections.abc import Mapping
from pathlib import Path


class EmbeddingCache:
    """It only saves time, so a file that cannot be read or written is done without."""

    def __init__(self, file: Path) -> None:
        self._file = file

    def read(self) -> dict[str, bytes]:
        with contextlib.suppress(OSError, sqlite3.Error), contextlib.closing(self._open()) as notes:
            return dict(notes.execute("SELECT caption, meaning FROM notes"))
        return {}

    def write(self, meanings: Mapping[str, bytes]) -> None:
        with contextlib.suppress(OSError, sqlite3.Error), contextlib.closing(self._open()) as notes:
            notes.executemany("REPLACE INTO notes VALUES (?, ?)", meanings.items())
            notes.commit()

    def _open(self) -> sqlite3.Connection:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        notes = sqlite3.connect(self._file)
        try:
            notes.execute(
                "CREATE TABLE IF NOT EXISTS notes (caption TEXT PRIMARY KEY, meaning BLOB)"
            )
        except sqlite3.Error:
            notes.close()
            raise
        return notes
