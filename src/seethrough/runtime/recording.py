"""Records a turn as motion: its frames, and the picture each time that it is let go.

A clip is a JSON array of `motion` messages and `{"type": "picture", "at", "picture"}`, in the order
in which they came. Every entry stands alone, so a long turn can simply be thinned.
"""

from seethrough.kernel.contract import Stage
from seethrough.protocol.messages import encode

MAX_CLIP_BYTES = 256 * 1024
_MAX_STRIDE = 16


class Recording:
    __slots__ = ("_clip", "_due", "_last", "_stride", "round")

    def __init__(self, stage: Stage) -> None:
        self.round = stage.round
        # One buffer, an entry to a line: thousands of small objects would cost twice the memory.
        self._clip = bytearray()
        self._stride = self._due = 1
        self._last = stage
        self._write(_keyframe(stage))

    def follow(self, stage: Stage) -> None:
        if stage.picture != self._last.picture:
            self._last = stage
            self._write(_keyframe(stage))

    def add(self, frame: bytes) -> None:
        self._due -= 1
        if not self._due:
            self._due = self._stride
            self._write(frame)

    def clip(self) -> str:
        entries = [*bytes(self._clip).splitlines(), _keyframe(self._last)]
        return f"[{b','.join(entries).decode()}]"

    def _write(self, entry: bytes) -> None:
        self._clip += entry
        self._clip += b"\n"
        if len(self._clip) > MAX_CLIP_BYTES:
            self._thin()

    def _thin(self) -> None:
        """Halves the frames and the pictures, each by themselves so that neither dies out."""
        counts = {True: 0, False: 0}
        kept = bytearray()
        for entry in self._clip.splitlines(keepends=True):
            is_frame = entry.startswith(b'{"type":"motion"')
            counts[is_frame] += 1
            if counts[is_frame] % 2:
                kept += entry
        self._clip = kept
        self._stride = min(2 * self._stride, _MAX_STRIDE)


def _keyframe(stage: Stage) -> bytes:
    return encode({"type": "picture", "at": stage.at, "picture": stage.picture})
