"""Motion reaches the audience that its game names, and nobody else."""

import pytest

from seethrough.pictures.motion import Audience, Feed, Motion
from seethrough.protocol.messages import encode
from seethrough.room import gameplay
from seethrough.runtime.connection import Connection
from seethrough.runtime.relay import Relay
from tests.support.party import lobby

FRAME = Motion(1, 0, ())


class Wire:
    def __init__(self):
        self.sent = []

    def send(self, text):
        self.sent.append(text)

    def share(self, text, others):
        for other in others:
            other.send(text)


@pytest.mark.parametrize(
    ("audience", "reached"),
    [
        (None, ["ben", "cy", "tv"]),
        (Audience(frozenset({1, 2})), ["ben"]),
        (Audience(frozenset(), onlookers=True), ["tv"]),
    ],
)
def test_each_feed_has_its_own_audience(monkeypatch, audience, reached):
    party = lobby("ana", "ben", "cy")
    party.connect("tv")
    feeds = Feed(3, 1, (), 0), Feed(1, 1, (), 0, audience=audience)
    monkeypatch.setattr(gameplay, "feeds", lambda _: feeds)
    connections = {device: Connection(Wire(), device) for device in party.room.devices}
    for device, connection in connections.items():
        connection.device = device
    relay = Relay()
    relay.follow(party.room)
    relay.relay(connections["ana"], FRAME, connections.values())
    assert [
        name for name, each in connections.items() if encode(FRAME) in each.link.sent
    ] == reached
