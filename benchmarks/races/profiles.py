"""What the benchmark assumes about networks and people, and what it expects of the server."""

from dataclasses import dataclass
from random import Random

from benchmarks.slow_link import Conditions

# An assumption, not a measurement: four quick, evenly matched players, so that races are close.
MEDIAN_REACTION_MS = 1000
REACTION_SIGMA = 0.2


def reaction_time(luck: Random) -> float:
    return MEDIAN_REACTION_MS * luck.lognormvariate(0, REACTION_SIGMA)


@dataclass(frozen=True)
class Profile:
    name: str
    round_trips: tuple[int, ...]
    """One for each player in a room."""
    mean_jitter: float
    stall_chance: float
    least_share: float
    median_verdict_under: float | None = None

    def links(self) -> list[Conditions]:
        return [Conditions(ms, self.mean_jitter, self.stall_chance) for ms in self.round_trips]


PROFILES = (
    Profile("wifi", (8, 12, 20, 35), 8, 0.01, least_share=0.995, median_verdict_under=100),
    Profile("mixed", (20, 60, 150, 300), 15, 0.01, least_share=0.995),
    Profile("poor", (20, 100, 250, 400), 40, 0.03, least_share=0.99),
)
