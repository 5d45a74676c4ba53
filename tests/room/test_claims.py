"""Getting a seat back on another device."""

from seethrough.room import events
from seethrough.room.claims import UNATTENDED_WAIT
from seethrough.room.presence import HOST_GRACE
from tests.support.party import lobby, playing


def claim(party, device, name):
    party.connect(device)
    return party.ask(device, events.Claim(party.seat(name)))


def consent(party, device, *, allow=True):
    (asked,) = party.view(device).you.claims
    return events.AnswerClaim(asked.seat, asked.ticket, allow)


def without_its_host():
    """Ben stands in for Ana."""
    party = lobby("ana", "ben", "cy")
    party.disconnect("ana")
    party.wait(HOST_GRACE)
    return party


def test_the_host_gives_a_seat_and_its_score_to_a_new_phone_even_in_a_locked_room():
    party = playing("ana", "ben", "cy")
    party.ask("ana", events.CorrectScore(1, seat=2, by=3))
    party.ask("ana", events.Lock(locked=True))
    party.disconnect("ben")
    assert claim(party, "new", "ben") is None
    assert (party.view("new").you.seats, party.view("cy").you.claims) == ((), ())
    assert party.view("ana").you.claims == party.view("new").you.claims
    yes = consent(party, "new")
    assert party.ask("new", yes) == party.ask("cy", yes) == "not_host"
    assert party.ask("ana", yes) is None
    party.connect("ben")
    assert (party.view("new").you.seats, party.view("ben").you.seats) == ((2,), ())
    assert party.scores["ben"] == 3


def test_a_refused_claim_is_closed():
    party = lobby("ana", "ben")
    party.disconnect("ben")
    claim(party, "new", "ben")
    assert party.ask("ana", consent(party, "new", allow=False)) is None
    you = party.view("new").you
    assert (you.seats, you.claims) == ((), ())


def test_only_an_absent_persons_seat_can_be_claimed_and_only_by_someone_without_one():
    party = lobby("ana", "ben", "cy", bot_levels=["easy"])
    party.disconnect("cy")
    assert claim(party, "new", "ben") == claim(party, "new", "Bolt") == "seat_in_use"
    assert claim(party, "ben", "cy") == "already_seated"


def test_a_claim_lapses_when_the_owner_returns_or_the_claimant_goes_or_sits_or_withdraws():
    for lapse in (
        lambda party: party.connect("ben"),
        lambda party: party.disconnect("new"),
        lambda party: party.join("new"),
        lambda party: party.ask("new", events.Claim(None)),
    ):
        party = lobby("ana", "ben")
        party.disconnect("ben")
        claim(party, "new", "ben")
        yes = consent(party, "new")
        lapse(party)
        assert party.ask("ana", yes) == "too_late"
        assert party.room.seats_of("ben") == (2,)


def test_no_two_phones_show_the_same_number_and_one_yes_closes_the_other_claims():
    party = lobby("ana", "ben")
    party.disconnect("ben")
    for number in range(100):
        claim(party, f"phone {number}", "ben")
    assert len({asked.ticket for asked in party.view().you.claims}) == 100
    party.ask("ana", consent(party, "phone 99"))
    assert (party.room.seats_of("phone 99"), party.view().you.claims) == ((2,), ())


def test_the_hosts_new_phone_runs_the_room_even_after_a_sleep_or_the_old_ones_return():
    party = without_its_host()
    claim(party, "new", "ana")
    party.ask("ben", consent(party, "new"))
    assert party.room.acting_host == "new"
    party.disconnect("new")
    party.wait(HOST_GRACE)
    assert party.room.acting_host == "ben"
    party.connect("new")
    assert party.room.acting_host == "new"
    party.connect("ana")
    old, new = party.view("ana").you, party.view("new").you
    assert (new.host, new.owner, old.host, old.owner) == (True, False, False, True)
    assert old.host_moved_to == new.host_moved_to == 1


def test_a_stand_in_cannot_consent_to_their_own_claim():
    party = without_its_host()
    party.ask("ben", events.Leave(2, keep_hosting=True))
    claim(party, "ben", "ana")
    assert party.ask("ben", consent(party, "ben")) == "not_host"


def alone_on_a_new_phone(*, locked=False):
    party = playing("ana", bot_levels=["easy"])
    party.ask("ana", events.Lock(locked))
    party.disconnect("ana")
    party.wait(60_000)
    assert claim(party, "new", "ana") is None
    return party


def test_with_nobody_to_ask_a_claim_gives_the_seat_and_the_game_but_not_the_room():
    party = alone_on_a_new_phone()
    party.wait(UNATTENDED_WAIT - 1)
    assert (party.view("new").unattended, party.view("new").you.seats) == (True, ())
    party.wait(1)
    party.crash()
    party.connect("new")
    you = party.view("new").you
    assert (you.seats, you.host, you.owner, party.table.paused) == ((1,), True, False, None)
    assert party.ask("new", events.DeleteRoom()) == "not_host"
    assert party.ask("new", events.EndGame(1)) is None


def test_a_locked_room_grants_no_claim_by_itself():
    party = alone_on_a_new_phone(locked=True)
    party.wait(100 * UNATTENDED_WAIT)
    assert party.view("new").you.seats == ()


def test_a_claim_waits_for_anyone_who_could_answer_and_then_for_their_return():
    party = lobby("ana", "ben")
    party.disconnect("ben")
    claim(party, "new", "ben")
    party.wait(100 * UNATTENDED_WAIT)
    party.disconnect("ana")
    party.wait(UNATTENDED_WAIT - 1)
    assert party.view("new").you.seats == ()
    party.wait(1)
    assert party.view("new").you.seats == (2,)


def test_the_old_phone_can_take_the_seat_and_the_room_back_or_give_them_for_good():
    for request, owner in (events.TakeBack(), "ana"), (events.HandOver(1), "new"):
        party = alone_on_a_new_phone()
        party.wait(UNATTENDED_WAIT)
        party.connect("ana")
        assert party.ask("new", events.TakeBack()) == "not_host"
        assert party.ask("ana", request) is None
        you = party.view(owner).you
        assert (you.seats, you.host, you.owner, you.host_moved_to) == ((1,), True, True, None)


def test_a_new_tablet_gets_each_of_the_old_ones_seats_and_no_other():
    party = lobby("ana", "ben", "di")
    party.ask("ben", events.AddPlayer("cy"))
    party.disconnect("ben")
    party.disconnect("di")
    for name in "ben", "cy":
        assert claim(party, "new", name) is None
        assert party.ask("ana", consent(party, "new")) is None
    assert (party.view("new").you.seats, party.view("new").you.claimable) == ((2, 4), ())
    assert claim(party, "new", "di") == "already_seated"


def test_a_new_tablet_that_runs_the_room_need_not_ask_itself():
    party = lobby("ana")
    party.ask("ana", events.AddPlayer("ben"))
    party.disconnect("ana")
    claim(party, "new", "ana")
    party.wait(UNATTENDED_WAIT)
    assert party.view("new").you.claimable == (2,)
    assert claim(party, "new", "ben") is None
    assert party.view("new").you.seats == (1, 2)


def with_the_host_on_a_new_phone():
    party = without_its_host()
    claim(party, "new", "ana")
    party.ask("ben", consent(party, "new"))
    return party


def test_a_new_phone_that_gives_up_the_hosts_seat_cannot_shut_the_host_out():
    party = with_the_host_on_a_new_phone()
    party.ask("new", events.Leave(1, keep_hosting=True))
    party.connect("ana")
    assert party.view("ana").you.host


def test_the_word_of_the_hosts_new_phone_holds_against_a_stand_in():
    party = with_the_host_on_a_new_phone()
    for request in events.Remove(3), events.Start(0), events.SetPaused(1, paused=True):
        assert party.ask("new", request) is None
    party.disconnect("new")
    party.wait(HOST_GRACE)
    for request in events.EndGame(1), events.LetBack(3), events.Remove(1):
        assert party.ask("ben", request) == "not_for_a_stand_in"


def test_someone_who_borrows_the_hosts_old_phone_does_not_give_the_room_away_by_leaving():
    party = with_the_host_on_a_new_phone()
    party.join("ana", "di")
    party.ask("ana", events.Leave(party.seat("di")))
    assert (party.room.host, party.room.acting_host) == ("ana", "new")
