"""Lays the figures out, as a table for people and a line of JSON for programs."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from benchmarks.races.profiles import Profile
from benchmarks.races.scoring import CLEAR_LEAD, Score
from benchmarks.timing import percentile

_MISSES_SHOWN = 10


class Result(NamedTuple):
    profile: Profile
    score: Score
    loop_lags: Sequence[float]


class _Figure(NamedTuple):
    key: str
    """Follows the profile's name in the JSON."""
    label: str
    style: str
    value: float | None


def _figures(result: Result) -> list[_Figure]:
    score, lags = result.score, result.loop_lags

    def ms(key: str, label: str, times: Sequence[float], percent: int) -> _Figure:
        value = percentile(times, percent)
        return _Figure(f"_{key}_ms", f"{label} (ms)", ".1f", value and round(value, 1))

    return [
        _Figure("_races", "Races", "d", score.races),
        _Figure("_clear_races", f"Led by {CLEAR_LEAD} ms or more", "d", score.clear_races),
        _Figure("_misses", "  not given to the fastest", "d", len(score.misses)),
        _Figure("", "  share given to the fastest", ".2%", score.share),
        _Figure("_arrival", "  share by arrival order", ".2%", score.arrival_share),
        ms("verdict_median", "Touch to server's verdict, median", score.to_verdict, 50),
        ms("verdict_p95", "Touch to server's verdict, p95", score.to_verdict, 95),
        ms("screen_median", "Touch to verdict on winner's page, median", score.to_screen, 50),
        ms("screen_p95", "Touch to verdict on winner's page, p95", score.to_screen, 95),
        ms("lag_median", "Client loop lag, median", lags, 50),
        ms("lag_p99", "Client loop lag, p99", lags, 99),
        ms("lag_max", "Client loop lag, worst", lags, 100),
    ]


def table(results: Sequence[Result]) -> Iterator[str]:
    yield _row("", [result.profile.name for result in results])
    for row in zip(*map(_figures, results), strict=True):
        yield _row(
            row[0].label, ["-" if f.value is None else format(f.value, f.style) for f in row]
        )


def _row(label: str, cells: Sequence[str]) -> str:
    return f"{label:<48}" + "".join(f"{cell:>10}" for cell in cells)


def targets(result: Result, *, verdict: bool = True) -> Iterator[str]:
    """A verdict that waits for every player's touch has no target for its speed."""
    profile, score = result.profile, result.score
    met = score.share is not None and score.share >= profile.least_share
    yield f"{profile.name}: a share of {profile.least_share} or more: {_word(met=met)}"
    if verdict and (limit := profile.median_verdict_under) is not None:
        median = percentile(score.to_verdict, 50)
        met = median is not None and median < limit
        yield f"{profile.name}: a median verdict under {limit} ms: {_word(met=met)}"


def _word(*, met: bool) -> str:
    return "met" if met else "MISSED"


def misses(result: Result) -> Iterator[str]:
    """Enough about the first few misses to tell a slow link from a fault in the arbiter."""
    for race in result.score.misses[:_MISSES_SHOWN]:
        yield (
            f"{result.profile.name}: {'given to another' if race.winner else 'put back'}. "
            f"The fastest led by {race.lead:.0f} ms, and lost {race.fastest.time_on_link:.0f} ms "
            f"on a link with a round trip of {race.fastest.round_trip:.0f} ms."
        )


def json_line(results: Sequence[Result], **settings: int) -> str:
    shares = {result.profile.name: result.score.share for result in results}
    figures = {r.profile.name + f.key: f.value for r in results for f in _figures(r)}
    return json.dumps(shares | figures | settings)
