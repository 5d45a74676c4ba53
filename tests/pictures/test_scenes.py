import re
from pathlib import Path
from statistics import mode

import pytest

from seethrough.games.imagine.moves import Arrange
from seethrough.pictures.acting import passages, performance
from seethrough.pictures.enigmas import built_in
from seethrough.pictures.motion import Motion
from seethrough.pictures.picture import objection
from seethrough.pictures.scenes import scenes
from seethrough.protocol import messages
from seethrough.room.events import MakeMove


def test_there_are_scenes_for_at_least_150_enigmas_under_every_clue():
    assert len(scenes()) >= 150
    assert {built_in()[id_].clue for id_ in scenes()} == {e.clue for e in built_in().values()}


def test_the_page_lands_cards_at_the_size_that_the_scenes_use_most():
    source = (Path(__file__).parents[2] / "client" / "pictures" / "pose.ts").read_text("utf-8")
    sizes = [laid.size for scene in scenes().values() for part in scene for laid in part.lay]
    assert int(re.search(r"LANDING_SIZE = (\d+)", source)[1]) == mode(sizes)


@pytest.mark.parametrize("scene", scenes().values(), ids=scenes())
def test_a_scene_grows_in_stages_and_is_one_that_a_person_could_send(scene):
    pictures = list(passages(scene))
    assert 0 < len(pictures[0]) < len(pictures[-1])
    for passage, picture in zip(scene, pictures, strict=True):
        assert objection(picture, "resizable") is None
        down = {piece.card for piece in picture}
        assert all(gesture.cards and set(gesture.cards) <= down for gesture in passage.move)
    for at, pieces, let_go in performance(scene).beats:
        frame = Motion(1, at, tuple((piece.id, piece.pose) for piece in pieces))
        sent = messages.Command(1, MakeMove(1, 1, Arrange(1, pieces, at))) if let_go else frame
        assert messages.read_message(messages.encode(sent)) == sent
