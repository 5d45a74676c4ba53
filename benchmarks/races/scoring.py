"""Turns the records of races into the benchmark's figures. All times are in milliseconds."""

from collections.abc import Sequence
from dataclasses import dataclass

CLEAR_LEAD = 20


@dataclass(frozen=True)
class Runner:
    """One player in one race. The four instants are on one clock."""

    round_trip: float
    reaction: float
    card_left: float
    touched: float
    touch_arrived: float
    verdict_seen: float
    won: bool

    @property
    def time_on_link(self) -> float:
        """The card's trip and the touch's together, which the allowance has to cover."""
        return self.touch_arrived - self.card_left - self.reaction


@dataclass(frozen=True)
class Race:
    runners: tuple[Runner, ...]
    verdict_left: float

    @property
    def fastest(self) -> Runner:
        return min(self.runners, key=lambda runner: runner.reaction)

    @property
    def lead(self) -> float:
        first, second, *_ = sorted(runner.reaction for runner in self.runners)
        return second - first

    @property
    def first_to_arrive(self) -> Runner:
        return min(self.runners, key=lambda runner: runner.touch_arrived)

    @property
    def winner(self) -> Runner | None:
        """None when the card was put back."""
        return next((runner for runner in self.runners if runner.won), None)


@dataclass(frozen=True)
class Score:
    races: int
    clear_races: int
    misses: tuple[Race, ...]
    """Clear races that the fastest player was not given."""
    arrival_misses: int
    to_verdict: tuple[float, ...]
    """For each won card, from the winner's touch until the verdict left the server."""
    to_screen: tuple[float, ...]
    """For each won card, from the winner's touch until the verdict reached the winner's page."""

    @property
    def share(self) -> float | None:
        return self._share_without(len(self.misses))

    @property
    def arrival_share(self) -> float | None:
        return self._share_without(self.arrival_misses)

    def _share_without(self, misses: int) -> float | None:
        return (self.clear_races - misses) / self.clear_races if self.clear_races else None


def score(races: Sequence[Race]) -> Score:
    clear = [race for race in races if race.lead >= CLEAR_LEAD]
    won = [(race, winner) for race in races if (winner := race.winner)]
    return Score(
        races=len(races),
        clear_races=len(clear),
        misses=tuple(race for race in clear if not race.fastest.won),
        arrival_misses=sum(race.first_to_arrive is not race.fastest for race in clear),
        to_verdict=tuple(race.verdict_left - winner.touched for race, winner in won),
        to_screen=tuple(winner.verdict_seen - winner.touched for _, winner in won),
    )
