"""A sample of `make bench-kills`. Whenever the kills land, the outcome must be the same."""

from benchmarks import kills


async def test_no_point_is_lost_or_doubled_by_kills_and_everyone_comes_back():
    counts = await kills.run(kills=4, servers=1, seed=1)
    assert counts["kills"] == 4
    assert counts["views"] > 0
    assert [counts[fault] for fault in kills.FAULTS] == [0, 0, 0]
