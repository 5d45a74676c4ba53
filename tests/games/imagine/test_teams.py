"""A team counts as one player for rules 12, 15 and 16."""

from tests.games.imagine.driver import dealt, imagine

TEAMS = {"ana": 1, "ben": 2, "cy": 3, "di": 1, "ed": 2, "flo": 3}


def test_the_other_teams_guess():
    table = imagine(TEAMS, teams=TEAMS)
    assert table.guessers == ["ben", "cy", "ed", "flo"]
    assert table.guess("di", "elephant") == table.award("di") == "not_guessing"
    assert table.view("di").scene.answer is None


def test_a_team_scores_once_however_many_of_its_members_are_right():
    table = imagine(TEAMS, teams=TEAMS)
    table.award("ben", "ed", "flo")
    assert table.scores == {"ana+di": 1, "ben+ed": 1, "cy+flo": 1}


def test_teams_take_turns_and_so_do_their_members():
    table = dealt(TEAMS, teams=TEAMS)
    assert table.turns(*[None] * 7) == ["ana", "ben", "cy", "di", "ed", "flo", "ana"]
    assert table.view().lap == 3


def test_a_member_who_is_away_is_passed_over():
    table = dealt(TEAMS, teams=TEAMS)
    table.drop("ed")
    assert table.turns(*[None] * 6) == ["ana", "ben", "cy", "di", "ben", "flo"]


def test_the_game_ends_when_every_team_has_had_two_enigmas_guessed():
    table = dealt(TEAMS, teams=TEAMS)
    table.turns("ben", "ana", "di", "ed", "ana")
    assert table.winners is None
    table.turn("di")
    assert table.winners == ["ana", "di"]


def test_level_teams_play_the_extra_round():
    table = dealt(TEAMS, teams=TEAMS, laps=1)
    table.turns("ed", "di", None)
    assert (table.giver, table.guessers) == ("flo", ["ana", "ben", "di", "ed"])
    table.turn("ed")
    assert table.winners == ["ben", "ed"]


def test_two_teams_play_together_as_two_players_do():
    teams = {"ana": 1, "ben": 2, "cy": 1, "di": 2}
    table = dealt(teams, teams=teams)
    table.turns(*["di", "cy"] * 5)
    assert table.scores == {"ana+cy": 10, "ben+di": 10}
    assert sorted(table.winners) == sorted(teams)


def test_a_team_keeps_the_points_and_successes_of_members_who_leave():
    teams = TEAMS | {"gus": 1}
    table = dealt(teams, teams=teams)
    table.turn("ben")
    for leaver in ("ana", "gus"):
        table.leave(leaver)
    assert table.scores == {"di": 1, "ben+ed": 1, "cy+flo": 0}
    assert table.view().successes[table.seats["di"]] == 1


def test_a_team_whose_giver_leaves_gets_the_point_on_its_way_and_no_second_turn():
    table = imagine(TEAMS, teams=TEAMS)
    table.guess("ben", "elephant")
    table.leave("ana")
    assert table.scores == {"di": 1, "ben+ed": 1, "cy+flo": 0}
    table.move_on()
    assert table.turns(None, None) == ["ben", "cy"]
    assert (table.giver, table.view().lap) == ("di", 2)


def test_the_next_turn_does_not_wait_for_one_member_of_a_team():
    table = imagine(TEAMS, teams=TEAMS)
    table.give_up()
    table.drop("ben")
    table.wait(6000)
    assert table.giver == "ed"
