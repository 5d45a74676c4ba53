import json

import pytest

from seethrough.store.contract import Record
from seethrough.store.format import FORMAT, Snapshot, UnreadableRoomError, record, restore
from tests.support.party import lobby, playing


@pytest.mark.parametrize("variant", ["normal", "burning", "risk"])
def test_a_room_comes_back_as_it_was_at_every_step(variant):
    party = playing("Zoë", bot_levels=["easy", "hard"], variant=variant, cards=7)
    while party.table.scores.winners is None:
        party.move_on()
        snapshot = Snapshot(party.room, party.now)
        assert restore(record(snapshot)) == snapshot


def test_defaults_are_written_out():
    body = json.loads(record(Snapshot(lobby().room, 0)).body)
    assert body["room"]["settings"]["invisible"]["seconds"] == 20


def test_a_newer_format_is_not_guessed_at():
    with pytest.raises(UnreadableRoomError):
        restore(Record(FORMAT + 1, record(Snapshot(lobby().room, 0)).body))


@pytest.mark.parametrize("body", ["", "null", '{"room":', '{"room": {}, "clock": 0}'])
def test_a_damaged_record_is_unreadable(body):
    with pytest.raises(UnreadableRoomError):
        restore(Record(FORMAT, body))
