"""The arbiter: allowances, head starts and when a race is settled."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seethrough.kernel import race
from seethrough.kernel.contract import Participant

OPENED = 10_000
ANA, BEN, CY = 1, 2, 3


def opened(*players):
    return race.open_race(players or (Participant(ANA), Participant(BEN)), OPENED)


def touched(heat, seat, after, *, deciding=True):
    return race.add_touch(heat, seat, "hat", after, deciding=deciding)


def first(heat):
    return [touch.seat for touch in race.photo_finish(heat)]


@pytest.mark.parametrize(("round_trip", "allowance"), [(0, 500), (300, 800), (5000, 1200)])
def test_a_report_is_believed_up_to_the_round_trip_plus_slack(round_trip, allowance):
    heat = opened(Participant(ANA, round_trip=round_trip))
    assert race.believed(heat, ANA, 400, OPENED + 400 + allowance) == 400
    assert race.believed(heat, ANA, 400, OPENED + 401 + allowance) == 401


def test_a_touch_is_no_later_than_its_arrival():
    assert race.believed(opened(), ANA, 9000, OPENED + 400) == 400


def test_a_page_cannot_take_back_its_word_that_it_was_still_looking():
    heat = race.add_wait(opened(), BEN, 600, OPENED + 610)
    heat = race.add_wait(heat, BEN, 0, OPENED + 615)
    assert race.believed(heat, BEN, 300, OPENED + 620) == 600


def test_nobody_is_asked_until_a_deciding_touch():
    heat = touched(opened(), ANA, 400, deciding=False)
    assert race.questions(heat, {ANA, BEN}) == {}
    assert race.settles_at(heat, {ANA, BEN}) is None


def test_only_watching_pages_that_have_not_touched_are_asked():
    heat = touched(opened(Participant(ANA), Participant(BEN), Participant(CY)), ANA, 400)
    assert race.questions(heat, {ANA, BEN}) == {BEN: 405}


@pytest.mark.parametrize(("looked", "asked"), [(404, {BEN: 405}), (405, {})])
def test_a_page_has_answered_once_it_can_no_longer_tie(looked, asked):
    heat = race.add_wait(touched(opened(), ANA, 400), BEN, looked, OPENED + 450)
    assert race.questions(heat, {ANA, BEN}) == asked


def test_the_race_waits_for_the_slowest_silent_link():
    heat = opened(
        Participant(ANA), Participant(BEN, round_trip=50), Participant(CY, round_trip=300)
    )
    assert race.settles_at(touched(heat, ANA, 400), {ANA, BEN, CY}) == OPENED + 405 + 800


def test_the_race_is_over_when_everyone_watching_is_out():
    heat = touched(opened(), ANA, 400, deciding=False)
    assert race.settles_at(heat, {ANA}) <= OPENED + 400
    assert first(heat) == []


@pytest.mark.parametrize(("after", "winners"), [(1395, [BEN]), (1401, [ANA, BEN]), (1405, [ANA])])
def test_a_head_start_comes_off_the_time(after, winners):
    heat = touched(opened(Participant(ANA), Participant(BEN, head_start=1000)), ANA, 400)
    assert race.questions(heat, {ANA, BEN}) == {BEN: 1405}
    assert first(touched(heat, BEN, after)) == winners


def test_a_dead_heat_is_measured_from_the_quickest():
    heat = opened(Participant(ANA), Participant(BEN), Participant(CY))
    for seat, after in [(CY, 408), (BEN, 404), (ANA, 400)]:
        heat = touched(heat, seat, after)
    assert first(heat) == [ANA, BEN]


racers = st.tuples(
    st.integers(200, 900), st.integers(0, 700), st.integers(0, 499), st.sampled_from([0, 0, 300])
)


@given(st.lists(racers, min_size=2, max_size=8))
def test_the_quickest_wins_whatever_the_links(entries):
    players, arrivals, times = [], [], {}
    for seat, (reaction, round_trip, stall, head_start) in enumerate(entries):
        players.append(Participant(seat, round_trip=round_trip, head_start=head_start))
        arrivals.append((OPENED + reaction + round_trip + stall, seat, reaction))
        times[seat] = reaction - head_start
    heat = opened(*players)
    for now, seat, reaction in sorted(arrivals):
        due = race.settles_at(heat, times)
        if due is not None and due <= now:
            break
        heat = touched(heat, seat, race.believed(heat, seat, reaction, now))
    assert set(first(heat)) == {s for s, time in times.items() if time < min(times.values()) + 5}
