"""Who is in a play-off, and who can win."""

from seethrough.kernel.contract import Correct
from tests.games.invisible.driver import invisible


def test_a_player_who_has_touched_no_card_does_not_win_the_risk_of_speed():
    table = invisible(variant="risk", cards=3)
    for name in "ana", "ana":
        table.take(name, rightly=False)
    table.join("cy")
    table.take("ben", rightly=False)
    table.move_on()
    assert (table.scores, table.winners) == ({"ana": -2, "ben": -1, "cy": 0}, ["ben"])


def test_a_player_who_has_touched_no_card_enters_no_play_off():
    table = invisible(["ana", "ben", "cy"], variant="risk", cards=2)
    for name in "ana", "ben":
        table.take(name, rightly=False)
    table.move_on()
    assert table.names(table.view().racers) == ["ana", "ben"]


def test_a_correction_in_a_play_off_changes_who_may_touch_the_card_that_is_showing():
    table = invisible(["ana", "ben", "cy"], cards=2)
    for name in "ana", "ben":
        table.take(name)
    table.next_card()
    table.send(Correct(3, 1))
    table.send(Correct(1, -1))
    assert table.names(table.view().racers) == ["ben", "cy"]
    assert table.touch("ana", table.right_token, after=300) == "not_racing"
    table.take("cy")
    table.move_on()
    assert table.winners == ["cy"]


def test_a_team_still_wins_the_risk_of_speed_by_the_cards_of_a_member_who_has_left():
    table = invisible(
        ["ana", "ben", "cy"], teams={"ana": 0, "ben": 1, "cy": 1}, variant="risk", cards=4
    )
    for name in "ana", "cy", "cy", "cy":
        table.take(name)
    table.leave("cy")
    table.move_on()
    assert table.winners == ["ben"]
