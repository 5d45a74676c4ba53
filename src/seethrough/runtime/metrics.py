"""What the server has done since it started. Plain numbers, since some go up with every frame."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(slots=True)
class Metrics:
    frames: int = 0
    commands: int = 0
    saves: int = 0
    save_seconds: float = 0
    store_failures: int = 0
    rooms_lost: int = 0
    limits_met: Counter[str] = field(default_factory=Counter)


METRICS = Metrics()
