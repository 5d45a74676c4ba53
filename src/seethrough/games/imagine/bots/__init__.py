"""Imagine's bots. They give by acting a scene, and guess if the server can look at pictures."""

from collections.abc import Iterable

from seethrough.games.imagine.bots import giving, guessing
from seethrough.games.imagine.view import View
from seethrough.kernel.bots import Bot, Plan


def plan(view: View, bot: Bot) -> Iterable[Plan]:
    return giving.plan(view, bot) if bot.seat == view.giver else guessing.plan(view, bot)
