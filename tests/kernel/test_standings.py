from seethrough.kernel.contract import Participant, Standing
from seethrough.kernel.standings import leaders, seats_of, standings


def test_teams_add_up_and_other_seats_stand_alone():
    players = (Participant(1), Participant(2, team=1), Participant(3), Participant(4, team=1))
    assert standings(players, {1: 5, 2: 1, 4: 2, 9: 7}) == (
        Standing((1,), None, 5),
        Standing((2, 4), 1, 3),
        Standing((3,), None, 0),
    )


def test_the_highest_scores_lead_even_below_zero():
    table = standings((Participant(1), Participant(2), Participant(3)), {1: -1, 2: -4, 3: -1})
    assert seats_of(leaders(table)) == (1, 3)
