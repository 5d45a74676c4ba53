"""The end of a game: its ceremony, its comeback and its stars."""

from seethrough.room import events
from tests.support.party import lobby, playing


def finish(party, **scores):
    """Starts a game, and ends it with these scores."""
    assert party.ask("ana", events.Start(party.room.games_started)) is None
    game = party.room.games_started
    for name, score in scores.items():
        assert party.ask("ana", events.CorrectScore(game, party.seat(name), score)) is None
    assert party.ask("ana", events.EndGame(game)) is None


def stars(party):
    return {party.room.seat(each.seat).name: each.total for each in party.view().stars}


def test_stars_add_up_across_games_and_teams_until_a_new_evening():
    party = lobby("ana", "ben", "cy", "di")
    finish(party, ana=4, ben=3, cy=2, di=1)
    assert stars(party) == {"ana": 3, "ben": 2, "cy": 1}
    finish(party, cy=5, di=5, ben=1)
    assert stars(party) == {"ana": 3, "ben": 3, "cy": 4, "di": 3}
    assert party.ask("ana", events.NewEvening(2)) == "not_in_lobby"
    party.ask("ana", events.ToLobby(2))
    party.ask("ana", events.FormTeams(2))
    for seat, team in enumerate((0, 0, 1, 1), start=1):
        party.ask("ana", events.SetTeam(seat, team))
    finish(party, ben=1)
    party.ask("ana", events.ToLobby(3))
    party.crash()
    party.connect("ana")
    party.connect("ben")
    assert stars(party) == {"ana": 6, "ben": 6, "cy": 4, "di": 3}
    assert party.ask("ben", events.NewEvening(3)) == "not_host"
    assert party.ask("ana", events.NewEvening(3)) is None
    assert (stars(party), party.view().evening_from) == ({}, 4)


def test_a_correction_after_the_end_moves_the_stars():
    party = lobby("ana", "ben")
    finish(party, ana=2, ben=1)
    party.ask("ana", events.CorrectScore(1, 2, 5))
    party.ask("ana", events.ToLobby(1))
    assert stars(party) == {"ben": 3, "ana": 2}


def test_the_ceremony_begins_once_and_ends_for_all_with_a_skip_or_a_restart():
    party = lobby("ana", "ben")
    party.ask("ana", events.Start(0))
    party.wait(700)
    assert party.ask("ana", events.SkipCeremony(1)) == "not_now"
    party.ask("ana", events.EndGame(1))
    party.wait(700)
    party.ask("ana", events.CorrectScore(1, 2, 1))
    assert party.table.ceremony == 700
    assert party.ask("ben", events.SkipCeremony(1)) == "not_host"
    assert party.ask("ana", events.SkipCeremony(1)) is None
    assert party.view("ben").table.ceremony is None
    finish(party, ana=1)
    assert party.table.ceremony is not None
    party.crash()
    assert party.table.ceremony is None


def test_a_comeback_is_an_award_until_a_correction_casts_doubt_on_it():
    party = playing("ana", "ben")
    for name in ("ana", "ana", "ben", "ben", "ben"):
        party.ask(name, party.right_touch(name))
        party.move_on()
        party.next_card()
    party.ask("ana", events.EndGame(1))

    def comebacks():
        return [(a.seats, a.figure) for a in party.table.awards if a.name == "award.comeback"]

    assert comebacks() == [((2,), 2)]
    party.ask("ana", events.CorrectScore(1, 1, -2))
    assert comebacks() == []
