"""A bot for Invisible, which looks at a card for about as long as a person would."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from seethrough.games.invisible.cards import EYE, LOOSE_THINGS, THINGS, TOKENS, Token, answer
from seethrough.games.invisible.moves import Draw, StillLooking, TouchToken
from seethrough.games.invisible.rounds import TIME_TO_DRAW
from seethrough.games.invisible.view import Face, FaceUp, Taken, ToDraw, View
from seethrough.kernel.bots import Bot, BotLevel, Plan
from seethrough.kernel.contract import Millis


class _Skill(NamedTuple):
    slowness: float
    slips: float


# These are assumptions about people, not measurements of them.
_SKILLS: dict[BotLevel, _Skill] = {
    "easy": _Skill(slowness=2.1, slips=0.18),
    "medium": _Skill(slowness=1.3, slips=0.10),
    "hard": _Skill(slowness=0.75, slips=0.04),
}
_REACHING: Millis = 450
_SPREAD = 0.3
_MISSED_AT_A_GLANCE = ("hat", "boots", "broom")
_LOOK_ALIKES: tuple[tuple[Token, ...], ...] = (
    ("wand", "broom", "key"),
    ("owl", "cat", "frog"),
    ("cauldron", "potion", "candle"),
    ("book", "ball"),
)


def plan(view: View, bot: Bot) -> Iterator[Plan]:
    middle, luck = view.middle, bot.luck
    if isinstance(middle, ToDraw) and middle.drawer == bot.seat:
        yield Plan(middle.until - TIME_TO_DRAW + luck.randint(700, 1400), Draw(view.round))
    if not isinstance(middle, FaceUp | Taken) or bot.seat not in middle.may_touch:
        return

    skill = _SKILLS[bot.level]
    looking = _typical_look(middle.face) * skill.slowness * luck.lognormvariate(0, _SPREAD)
    after = _REACHING + round(looking)
    token = answer(middle.face.showing)
    if luck.random() < skill.slips:
        token = _mistaken_for(token, luck)

    if isinstance(middle, FaceUp) and (to_beat := middle.to_beat.get(bot.seat, after)) < after:
        yield Plan(middle.opened + to_beat, StillLooking(view.round, to_beat))
    elif isinstance(middle, FaceUp) or middle.opened + after <= middle.late_until:
        yield Plan(middle.opened + after, TouchToken(view.round, token, after))


def _typical_look(face: Face) -> Millis:
    """One thing on a bare card leaps out. A gap among fifteen must be searched for."""
    if len(face.showing) <= 1:
        return 1300
    if len(face.showing) == len(THINGS):
        return 5200
    missing = answer(face.showing)
    if missing in _MISSED_AT_A_GLANCE:
        return 2000
    return 4200 if missing in LOOSE_THINGS else 3000


def _mistaken_for(token: Token, luck: Random) -> Token:
    alike = next((group for group in _LOOK_ALIKES if token in group), TOKENS)
    return luck.choice([other for other in (*alike, EYE) if other != token])
