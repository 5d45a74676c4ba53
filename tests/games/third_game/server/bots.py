"""A bot that is always right, and takes its time."""

from collections.abc import Iterator

from seethrough.games.bigger.rules import Pick, View

from seethrough.kernel.bots import Bot, Plan

_THINKING = {"easy": 4000, "medium": 2000, "hard": 1000}


def plan(view: View, bot: Bot) -> Iterator[Plan]:
    if view.numbers:
        yield Plan(view.since + _THINKING[bot.level], Pick(view.round, max(view.numbers)))
