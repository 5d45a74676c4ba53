"""What Imagine's awards leave out."""

from seethrough.games.imagine.feats import feats
from seethrough.games.imagine.records import TurnRecord
from seethrough.pictures.picture import Piece
from seethrough.pictures.pose import Pose


def turn(giver, cards, ending):
    picture = tuple(Piece(n, "oval", Pose(1000, 1000)) for n in range(cards))
    return TurnRecord(giver, giver, (), None, picture, ending, (), 0)


def test_a_picture_that_was_voted_foul_wins_nothing():
    fair = turn(1, 2, "timed_out")
    assert list(feats(None, [fair, turn(2, 9, "foul")])) == list(feats(None, [fair]))
    assert list(feats(None, [fair, turn(2, 9, "gave_up")])) != list(feats(None, [fair]))
