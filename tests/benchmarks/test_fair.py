import json

import pytest

from benchmarks.fair import share_out
from benchmarks.races import report
from benchmarks.races.profiles import PROFILES
from benchmarks.races.scoring import Race, Runner, score
from benchmarks.timing import percentile


def runner(reaction, *, one_way=10, won=False):
    return Runner(
        round_trip=2 * one_way,
        reaction=reaction,
        card_left=0,
        touched=one_way + reaction,
        touch_arrived=2 * one_way + reaction,
        verdict_seen=2000 + one_way,
        won=won,
    )


def race(*runners):
    return Race(runners, verdict_left=2000)


FAIR = race(runner(900, won=True), runner(1000))
FAIR_DESPITE_THE_LINK = race(runner(1000), runner(900, one_way=150, won=True))
UNFAIR = race(runner(900, one_way=400), runner(1000, won=True))
PUT_BACK = race(runner(900), runner(1000))


def test_the_share_is_set_beside_arrival_order_on_the_same_races():
    result = score([FAIR, FAIR_DESPITE_THE_LINK, FAIR_DESPITE_THE_LINK, UNFAIR])
    assert (result.share, result.arrival_share) == (0.75, 0.25)
    assert result.misses == (UNFAIR,)


def test_a_card_put_back_is_a_miss_and_has_no_verdict_time():
    result = score([PUT_BACK])
    assert (result.share, result.arrival_share, result.to_verdict) == (0, 1, ())


def test_only_a_lead_of_20_ms_over_the_second_fastest_counts():
    close = race(runner(1500), runner(900), runner(919.9, won=True))
    clear = race(runner(1500), runner(900, won=True), runner(920))
    result = score([close, clear])
    assert (result.races, result.clear_races, result.share) == (2, 1, 1)


def test_no_clear_races_give_no_share():
    assert score([race(runner(900), runner(901))]).share is None


def test_verdict_times_start_at_the_winners_touch():
    result = score([FAIR_DESPITE_THE_LINK, UNFAIR])
    assert result.to_verdict == (950, 990)
    assert result.to_screen == (1100, 1000)


def test_percentiles_go_by_nearest_rank():
    values = range(100, 0, -1)
    assert [percentile(values, p) for p in (0, 50, 95, 100)] == [1, 50, 95, 100]
    assert percentile([], 50) is None


def test_the_json_gives_each_share_under_its_profiles_name():
    results = [report.Result(profile, score([FAIR, UNFAIR]), [1.0]) for profile in PROFILES]
    line = json.loads(report.json_line(results))
    assert (line["wifi"], line["mixed"], line["poor"]) == (0.5, 0.5, 0.5)
    assert (line["poor_races"], line["poor_arrival"]) == (2, 0.5)
    assert all("MISSED" in target for target in report.targets(results[0]))


@pytest.mark.parametrize(("races", "at_once"), [(1, 100), (2000, 100), (2001, 100), (2000, 3)])
def test_every_race_gets_a_room_and_no_room_runs_out_of_cards(races, at_once):
    quotas = share_out(races, at_once)
    assert sum(quotas) == races
    assert all(1 <= quota <= 64 for quota in quotas)
