"""Whatever arrives is either refused, or a message that any room can take."""

import json
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import inspect

from seethrough.games import imagine
from seethrough.protocol import messages
from seethrough.room import events
from seethrough.store.format import Snapshot, restore, to_store
from tests.games.imagine.driver import pieces
from tests.support.party import Party, lobby, playing

TEXT = st.text(max_size=30) | st.sampled_from(["oval", "finger", "imagine", "a" * 30, "\ud800"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)


def shaped_like(kind):
    """JSON of nearly this type, since pure noise would never get past the first field."""
    match kind:
        case inspect.UnionType(types=kinds):
            return st.one_of(*map(shaped_like, kinds))
        case inspect.StructType(array_like=True, fields=fields):
            return st.tuples(*(shaped_like(field.type) for field in fields))
        case inspect.StructType(fields=fields):
            tag = {kind.tag_field: st.just(kind.tag)} if kind.tag else {}
            return st.fixed_dictionaries(tag | {f.name: shaped_like(f.type) for f in fields})
        case inspect.TupleType(item_types=kinds):
            return st.tuples(*map(shaped_like, kinds))
        case inspect.VarTupleType(item_type=item):
            return st.lists(shaped_like(item), max_size=3)
        case inspect.LiteralType(values=values):
            return st.sampled_from(values)
        case inspect.IntType(ge=None):
            return st.sampled_from([1, 1, 1, 1, 2, 0, -1, 2**63, 10**30])
        case inspect.IntType():
            return st.integers(kind.ge, kind.le or kind.lt)
        case inspect.BoolType():
            return st.booleans()
        case inspect.StrType():
            return TEXT
        case inspect.NoneType():
            return st.none()
    return JUNK


MESSAGES = shaped_like(inspect.type_info(messages.FromPage))
REQUESTS = shaped_like(inspect.type_info(events.Request)) | shaped_like(
    inspect.type_info(events.MakeMove)
)


@st.composite
def mangled(draw):
    text = json.dumps(draw(MESSAGES)).encode()
    start = draw(st.integers(0, len(text)))
    patch = draw(st.binary(max_size=4) | JUNK.map(lambda junk: json.dumps(junk).encode()))
    return text[:start] + patch + text[start + draw(st.integers(0, 8)) :]


@settings(max_examples=200)
@given(st.binary() | (JUNK | MESSAGES).map(lambda value: json.dumps(value).encode()) | mangled())
def test_any_bytes_are_refused_or_read_as_something_that_can_be_written_again(data):
    messages.encode(messages.read_new_room(data))
    message = messages.read_message(data)
    written = messages.encode(message)
    assert isinstance(message, messages.Refused) or messages.read_message(written) == message


@cache
def rooms():
    acting = lobby("ana", "ben", "cy")
    acting.ask("ana", events.Configure(imagine.Settings(starter=1)))
    acting.ask("ana", events.Start(0))
    calling = Snapshot(acting.room, acting.now)
    acting.move_on()
    round_ = acting.table.game.round
    for move in (imagine.moves.Announce(round_), imagine.moves.Arrange(round_, pieces("oval"))):
        assert acting.ask("ana", events.MakeMove(1, 1, move)) is None
    parties = (lobby("ana", "ben"), playing("ana", "ben"), acting)
    return [calling, *(Snapshot(party.room, party.now) for party in parties)]


@settings(max_examples=200)
@given(REQUESTS)
def test_any_request_that_is_read_leaves_a_room_that_can_be_shown_and_saved(request_):
    text = json.dumps({"type": "command", "id": 99, "request": request_})
    if isinstance(command := messages.read_message(text), messages.Refused):
        return
    for snapshot in rooms():
        for device in ("ana", "ben"):
            party = Party(snapshot.room)
            party.now = snapshot.clock
            party.ask(device, command.request, command=command.id)
            party.ask("ana", events.Start(0), command=100)
            messages.encode(party.view())
            assert restore(to_store(Snapshot(party.room, 0))).room == party.room
