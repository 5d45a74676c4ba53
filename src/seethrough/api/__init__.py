"""The Python API: play any game in this process, or join a live room as a player.

This package and `seethrough.judge` are public. See `docs/api.md`.
"""

from seethrough.api import at_once, imagine, invisible, whispers
from seethrough.api.errors import RefusedError
from seethrough.api.player import Player
from seethrough.api.table import Table, play

__all__ = ["Player", "RefusedError", "Table", "at_once", "imagine", "invisible", "play", "whispers"]
