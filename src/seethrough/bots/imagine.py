"""A bot that gives in Imagine, by acting the scene for its enigma."""

from bisect import bisect_right
from functools import cache
from random import Random

from seethrough.games.imagine.moves import Announce, Arrange, GiveUp, Move
from seethrough.games.imagine.view import Acting, Choosing, View
from seethrough.kernel.contract import Millis, SeatId
from seethrough.pictures.acting import Performance, performance
from seethrough.pictures.enigmas import built_in
from seethrough.pictures.motion import Motion
from seethrough.pictures.scenes import Scene, scenes
from seethrough.room.state import BotLevel


@cache
def _by_answer() -> dict[str, Scene]:
    """A bot reads its card in English, like any other English-speaking player."""
    return {built_in()[id_].answer: scene for id_, scene in scenes().items()}


def _performance(scene: Acting) -> Performance:
    # A game saved by another version may hold an enigma that has no scene in this one.
    return performance(_by_answer().get(scene.answer or "", ()))


def plan(view: View, seat: SeatId, _level: BotLevel, _luck: Random) -> tuple[Millis, Move] | None:
    scene = view.scene
    if view.giver != seat or not isinstance(scene, Choosing | Acting):
        return None
    if isinstance(scene, Choosing):
        return 0, Announce(view.round)
    beats, ends = _performance(scene)
    for beat in beats:
        if beat.let_go and beat.at > scene.arranged_at:
            return scene.since + beat.at, Arrange(view.round, beat.picture, beat.at)
    return scene.since + ends, GiveUp(view.round)


def next_frame(view: View, now: Millis) -> tuple[Millis, Motion] | None:
    """Takes the giver's view."""
    if not isinstance(scene := view.scene, Acting):
        return None
    beats = _performance(scene).beats
    coming = beats[bisect_right(beats, now - scene.since, key=lambda beat: beat.at) :]
    beat = next((beat for beat in coming if not beat.let_go), None)
    if beat is None:
        return None
    poses = tuple((piece.id, piece.pose) for piece in beat.picture)
    return scene.since + beat.at, Motion(view.round, beat.at, poses)
