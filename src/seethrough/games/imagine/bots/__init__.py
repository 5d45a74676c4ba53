"""Imagine's bots. They give by acting a scene, and guess if the server can look at pictures."""

from collections.abc import Iterable

from seethrough.games.imagine.bots import giving, guessing
from seethrough.games.imagine.view import Acting, View
from seethrough.kernel.bots import Bot, Plan


def plan(view: View, bot: Bot) -> Iterable[Plan]:
    if bot.seat == view.giver:
        return giving.plan(view, bot)
    if bot.seat not in view.guessers or not isinstance(turn := view.scene, Acting):
        return ()
    return guessing.plan(guessing.Sighting(view.round, turn.clue, turn.picture, turn.attempts), bot)
