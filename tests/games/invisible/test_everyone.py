"""Everyone scores: every right touch counts, and the quickest counts double."""

import msgspec
import pytest
from msgspec.structs import replace

from seethrough.games.invisible import GAME
from seethrough.games.invisible.view import FaceDown, FaceUp, Taken
from seethrough.kernel.contract import End, Interrupted, PlayersChanged, Skip, Viewer
from tests.games.invisible.driver import invisible, missing

THREE = ("ana", "ben", "cy")


def everyone(players=THREE, **options):
    return invisible(players, top_card=missing("hat"), variant="everyone", **options)


def crowd(size):
    return [f"p{number}" for number in range(size)]


def all_touch(table, **afters):
    table.next_card()
    token = table.right_token
    for name, after in afters.items():
        assert table.touch(name, token, after=after) is None


def test_a_whole_class_is_in_one_race_with_one_touch_each():
    table = everyone(crowd(48))
    assert table.touch("p0", "wand", after=400) is None
    assert table.touch("p0", "hat", after=500) == "one_touch"
    all_touch(table, **dict.fromkeys(crowd(48)[1:], 900))
    assert (table.middle.heats, len(table.middle.touches)) == (1, 48)


def test_a_right_touch_scores_1_the_quickest_2_and_a_wrong_one_nothing():
    table = everyone()
    table.touch("cy", "wand", after=300)
    all_touch(table, ana=400, ben=5300)
    assert table.scores == {"ana": 2, "ben": 1, "cy": 0}
    assert table.view("ben").middle.points == {1: 2, 2: 1}


@pytest.mark.parametrize(("players", "doubles"), [(8, 1), (9, 2), (16, 2), (17, 3), (48, 6)])
def test_the_quickest_one_in_every_8_scores_2(players, doubles):
    table = everyone(crowd(players))
    all_touch(table, **{name: 500 + 10 * n for n, name in enumerate(crowd(players))})
    assert list(table.scores.values()) == [2] * doubles + [1] * (players - doubles)


@pytest.mark.parametrize(("bens", "scores"), [(504, 2), (505, 1)])
def test_a_dead_heat_shares_the_2(bens, scores):
    table = everyone()
    all_touch(table, ana=500, ben=bens, cy=900)
    assert table.scores == {"ana": 2, "ben": scores, "cy": 1}


def test_the_quickest_need_not_be_the_first_to_arrive():
    table = everyone(("ana", "ben"), round_trips={"ben": 400})
    table.touch("ana", "hat", after=600)
    table.touch("ben", "hat", after=500, lag=400)
    assert table.scores == {"ana": 1, "ben": 2}


def test_a_head_start_comes_off_the_time():
    table = everyone(("ana", "ben"))
    ana, ben = table.state.players
    table.send(PlayersChanged((ana, replace(ben, head_start=2000))))
    table.send(Skip(table.state.round))
    all_touch(table, ana=600, ben=2500)
    assert table.scores == {"ana": 1, "ben": 2}


def test_the_card_closes_when_everybody_present_has_touched():
    table = everyone()
    all_touch(table, ana=400, ben=600)
    assert isinstance(table.middle, FaceUp)
    table.look_away("cy")
    assert isinstance(table.middle, Taken)


@pytest.mark.parametrize("seconds", [20, None])
def test_the_card_closes_5_s_after_the_first_right_touch(seconds):
    table = everyone((*THREE, "di"), seconds=seconds)
    table.touch("ana", "wand", after=300)
    all_touch(table, ben=1000, cy=4000)
    table.wait(1999)
    assert isinstance(table.middle, FaceUp)
    table.wait(1)
    assert table.touch("di", "hat", after=6001) == "too_late"
    assert table.scores == {"ana": 0, "ben": 2, "cy": 1, "di": 0}


def test_a_touch_made_in_time_on_a_slow_link_still_scores():
    table = everyone(round_trips={"ben": 600})
    table.touch("ana", "hat", after=1000)
    table.touch("ben", "hat", after=5950, lag=600)
    table.move_on()
    assert table.scores == {"ana": 2, "ben": 1, "cy": 0}


def test_a_card_that_nobody_gets_closes_when_its_time_is_up_and_does_not_go_back():
    table = everyone(cards=8, seconds=10)
    table.touch("ana", "wand", after=9000)
    table.wait(1000)
    assert (table.middle.answer, table.middle.takers, table.view().pile) == ("hat", (), 7)


def sent(*touches):
    """The bytes for a TV and for each player, after each of these touches."""
    table, views = everyone((*THREE, "di")), []
    for name, token, after in touches:
        table.touch(name, token, after=after)
        seen = [table.view(), *map(table.view, table.seats), GAME.scoreboard(table.state)]
        views.append([msgspec.json.encode(view) for view in seen])
    return views


def test_nobody_is_sent_a_token_or_who_was_right_before_the_card_closes():
    one = sent(("ana", "hat", 400), ("ben", "wand", 500), ("cy", "hat", 600))
    other = sent(("ben", "hat", 400), ("cy", "owl", 500), ("ana", "cat", 600))
    assert one[-1] == other[-1]
    for ones, others in zip(one, other, strict=True):
        tv, *_, di, board = ones
        assert [tv, di, board] == [others[0], *others[-2:]]
        assert b"answer" not in b"".join(ones)


def test_level_leaders_are_parted_by_their_total_time_on_right_touches():
    table = everyone(cards=2)
    all_touch(table, ana=500, ben=600, cy=700)
    all_touch(table, ben=500, cy=600, ana=900)
    table.move_on()
    assert (table.scores, table.winners) == ({"ana": 3, "ben": 3, "cy": 2}, ["ben"])
    assert table.view().total_times == {1: 1400, 2: 1100, 3: 1300}


def test_a_team_adds_up_its_points_and_keeps_a_leavers_points_and_time():
    table = everyone((*THREE, "di"), cards=2, teams={"ana": 0, "ben": 0, "cy": 1, "di": 1})
    all_touch(table, ana=500, cy=600, di=700, ben=3000)
    table.leave("ben")
    table.next_card()
    table.touch("di", table.wrong_token, after=300)
    all_touch(table, ana=500, cy=502)
    table.move_on()
    assert (table.scores, table.winners) == ({"ana": 5, "cy+di": 4}, ["ana"])
    assert table.view().total_times[1] == 4000


def test_a_latecomer_plays_the_card_that_is_up_and_a_leaver_is_not_waited_for():
    table = everyone()
    all_touch(table, ana=400, ben=500)
    table.join("di")
    table.leave("cy")
    all_touch(table, di=2000)
    assert table.scores == {"ana": 2, "ben": 1, "di": 1}


@pytest.mark.parametrize("event", [Interrupted(), Skip(1), End()])
def test_a_pause_a_skip_or_the_end_scores_the_touches_made(event):
    table = everyone()
    all_touch(table, ana=400, ben=500)
    table.send(event)
    assert table.scores == {"ana": 2, "ben": 1, "cy": 0}


def test_a_skipped_card_does_not_go_back():
    table = everyone(cards=8)
    table.send(Skip(1))
    assert table.view().pile == 7


def test_a_card_that_is_up_when_the_server_dies_is_played_again_with_another():
    table = everyone(cards=8)
    table.touch("ana", "hat", after=400)
    table.send(Interrupted(restarted=True))
    assert isinstance(table.middle, FaceDown)
    assert (table.view().pile, table.scores["ana"]) == (8, 0)
    assert table.state.pile[0] != missing("hat")


def test_an_abandoned_game_dozes_instead_of_using_up_its_cards():
    table = everyone(cards=8)
    table.wait(3_600_000)
    assert (table.middle, table.view().pile) == (FaceDown("dozing"), 5)


@pytest.mark.parametrize("variant", ["normal", "burning", "risk"])
def test_the_other_variants_views_gain_no_field(variant):
    table = invisible(top_card=missing("hat"), variant=variant)
    table.touch("ana", "hat", after=400)
    racing = msgspec.json.encode(GAME.view(table.state, Viewer((2,))))
    table.keep_looking()
    both = racing + msgspec.json.encode(table.view())
    assert b'"face_up"' in both
    assert b'"taken"' in both
    for field in b"touched", b"last_call", b"points", b"total_times":
        assert field not in both
