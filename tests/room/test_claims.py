"""Getting a seat back on another device."""

from seethrough.room import events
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


def test_the_hosts_new_phone_runs_the_room_even_after_a_sleep_until_the_old_one_is_back():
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
    assert party.room.acting_host == "ana"


def test_a_stand_in_cannot_consent_to_their_own_claim():
    party = without_its_host()
    party.ask("ben", events.Leave(2, keep_hosting=True))
    claim(party, "ben", "ana")
    assert party.ask("ben", consent(party, "ben")) == "not_host"
