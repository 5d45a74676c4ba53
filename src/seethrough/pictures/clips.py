"""Records a turn as motion: its frames, and the picture each time that it is let go.

A clip is a JSON array of `motion` messages and `{"type": "picture", "at", "picture"}`, in the order
in which they came. Every entry stands alone, so a long turn can simply be thinned.
"""

from itertools import cycle

from msgspec.json import encode

from seethrough.pictures.effects import without_empty_effects
from seethrough.pictures.motion import Feed

MAX_CLIP_BYTES = 256 * 1024


class _Kind:
    """Frames or pictures, of which one in every `stride` is kept."""

    __slots__ = ("prefix", "seen", "stride")

    def __init__(self, type_: str) -> None:
        self.prefix = f'{{"type":"{type_}"'.encode()
        self.seen = 0
        self.stride = 1


class Recording:
    __slots__ = ("_clip", "_frames", "_last", "_pictures")

    def __init__(self, feed: Feed) -> None:
        # One buffer, an entry to a line: thousands of small objects would cost twice the memory.
        self._clip = bytearray()
        self._frames, self._pictures = _Kind("motion"), _Kind("picture")
        self._last = feed
        self._write(self._pictures, _keyframe(feed))

    def follow(self, feed: Feed) -> None:
        if feed.picture != self._last.picture:
            self._last = feed
            self._write(self._pictures, _keyframe(feed))

    def add(self, frame: bytes) -> None:
        self._write(self._frames, frame)

    def clip(self) -> str:
        entries = [*bytes(self._clip).splitlines(), _keyframe(self._last)]
        return f"[{b','.join(entries).decode()}]"

    def _write(self, kind: _Kind, entry: bytes) -> None:
        if kind.seen % kind.stride == 0:
            self._clip += entry
            self._clip += b"\n"
        kind.seen += 1
        while len(self._clip) > MAX_CLIP_BYTES:
            self._thin()

    def _thin(self) -> None:
        """Halves the bulkier kind, both past and to come, so that the turn stays evenly covered."""
        entries = bytes(self._clip).splitlines(keepends=True)
        frames = sum(len(entry) for entry in entries if entry.startswith(self._frames.prefix))
        kind = self._frames if 2 * frames > len(self._clip) else self._pictures
        kind.stride *= 2
        keep = cycle((True, False))
        self._clip = bytearray().join(
            entry for entry in entries if not entry.startswith(kind.prefix) or next(keep)
        )


def _keyframe(feed: Feed) -> bytes:
    entry = {"type": "picture", "at": feed.at, "picture": feed.picture}
    return without_empty_effects(encode(entry))
