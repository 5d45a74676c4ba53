"""A classroom on a fake clock. Its teacher's device is "teacher"."""

from seethrough.games.imagine import moves
from seethrough.games.imagine.at_once.moves import Done
from seethrough.games.imagine.state import Settings
from seethrough.pictures.cards import cards
from seethrough.pictures.picture import Piece
from seethrough.pictures.pose import Pose
from seethrough.protocol.messages import encode
from seethrough.room import events
from tests.support.party import lobby

AT_ONCE = Settings(style="at_once", rounds=1)


def classroom(*pupils, settings=AT_ONCE):
    party = lobby("teacher")
    assert party.ask("teacher", events.SetClassroom(on=True)) is None
    assert party.ask("teacher", events.Configure(settings)) is None
    for pupil in pupils:
        assert party.join(pupil) is None
    return party


def lesson(*pupils, settings=AT_ONCE):
    """A game has just started, with a TV on."""
    party = classroom(*pupils, settings=settings)
    party.connect("tv")
    assert party.ask("teacher", events.Start(0)) is None
    return party


def console(party):
    return party.view("teacher").classroom.console


def play(party, pupil, move_type, *fields):
    move = move_type(party.view(pupil).table.game.round, *fields)
    return party.ask(pupil, events.MakeMove(party.room.games_started, party.seat(pupil), move))


def picture_by(party, pupil):
    """One card, which is another for each pupil."""
    return (Piece(1, sorted(cards())[party.seat(pupil)], Pose(500, 500)),)


def build(party, *pupils):
    """In All at once."""
    for pupil in pupils:
        assert play(party, pupil, moves.Choose, 1) is None
    for pupil in pupils:
        assert play(party, pupil, moves.Arrange, picture_by(party, pupil)) is None


def finish_building(party, *pupils):
    for pupil in pupils:
        assert play(party, pupil, Done) is None


def sent_to(party, device):
    return encode(party.view(device)).decode()
