"""How much a pack may hold."""

from seethrough.packs.warnings import UnreadableError

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_UNPACKED = 50 * MEGABYTE
MAX_ENTRIES = 20_000
MAX_LINES = 5 * MAX_ENTRIES
"""Far too many for repeats and comments to explain, so the work is spared."""
MAX_CELLS = 1_000_000
MAX_TEXT = 80
"""For an answer or a clue. A longer answer could not be typed as a guess."""
MAX_MEANING = 200
MAX_ALSO = 20
MAX_NAME = 40

_LIMITS = {
    "pack_too_big": MAX_BYTES // MEGABYTE,
    "pack_unpacks_too_big": MAX_UNPACKED // MEGABYTE,
    "pack_too_many": MAX_ENTRIES,
    "pack_too_many_cells": MAX_CELLS,
}


def past(code: str) -> UnreadableError:
    return UnreadableError(code, limit=_LIMITS[code])
