"""Bots in All at once. They build a scene at one go, and guess if they can see."""

from collections.abc import Iterable

from seethrough.games.imagine.at_once.moves import Done
from seethrough.games.imagine.at_once.view import Making, OnShow, Showing, View
from seethrough.games.imagine.bots import guessing
from seethrough.games.imagine.bots.giving import scene_for
from seethrough.games.imagine.moves import Arrange, Choose
from seethrough.kernel.bots import Bot, Plan
from seethrough.pictures.acting import passages


def plan(view: View, bot: Bot) -> Iterable[Plan]:
    match view.scene:
        case Making(offers=(_, *_)):
            return [Plan(0, Choose(view.round, 1))]
        case Making(enigma=enigma, picture=picture, done=done) if enigma and bot.seat not in done:
            *_, finished = (), *passages(scene_for(enigma.clue, enigma.answer, bot.language))
            return [
                Plan(0, Done(view.round) if picture == finished else Arrange(view.round, finished))
            ]
        case Showing(own=OnShow(closed=False) as own) if bot.seat in own.guessers:
            seen = guessing.Sighting(view.round, own.clue, own.picture, own.attempts)
            return () if bot.seat in own.solvers else guessing.plan(seen, bot)
        case _:
            return ()
