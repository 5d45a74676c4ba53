import json

import msgspec
import pytest

from seethrough.store.contract import StoredRoom
from seethrough.store.format import FORMAT, Snapshot, UnreadableRoomError, restore, to_store
from tests.support.party import lobby, playing
from tools.stored_shapes import describe, shapes


@pytest.mark.parametrize("variant", ["normal", "burning", "risk"])
def test_a_room_comes_back_as_it_was_at_every_step(variant):
    party = playing("Zoë", bot_levels=["easy", "hard"], variant=variant, cards=7)
    while party.table.scores.winners is None:
        party.move_on()
        snapshot = Snapshot(party.room, party.now)
        assert restore(to_store(snapshot)) == snapshot


def test_defaults_are_written_out():
    body = json.loads(to_store(Snapshot(lobby().room, 0)).body)
    assert body["room"]["settings"]["invisible"]["seconds"] == 20


def test_a_newer_format_is_not_guessed_at():
    with pytest.raises(UnreadableRoomError):
        restore(StoredRoom(FORMAT + 1, to_store(Snapshot(lobby().room, 0)).body))


@pytest.mark.parametrize("body", ["", "null", '{"room":', '{"room": {}, "clock": 0}'])
def test_a_damaged_record_is_unreadable(body):
    with pytest.raises(UnreadableRoomError):
        restore(StoredRoom(FORMAT, body))


@pytest.mark.parametrize("file", shapes(), ids=lambda file: file.parent.name)
def test_what_is_stored_has_the_shape_of_its_format(file):
    """If this fails, raise FORMAT, add a migration, and run `python -m tools.stored_shapes`."""
    assert shapes()[file] == file.read_text(encoding="utf-8")


def test_renaming_a_field_changes_the_shape_and_renaming_its_class_does_not():
    def shape(name, field):
        return describe({"saved": tuple[msgspec.defstruct(name, [(field, int, 0)]), ...]})

    assert shape("Tally", "right") == shape("Count", "right") != shape("Tally", "correct")
