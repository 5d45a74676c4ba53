"""A bot that guesses: it has the picture looked at, and says one of the likeliest answers."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from seethrough.games.imagine.moves import Guess
from seethrough.games.imagine.state import Attempt
from seethrough.judge.spelling import key
from seethrough.kernel.bots import Advice, Bot, BotLevel, Plan
from seethrough.kernel.chance import chance
from seethrough.kernel.contract import Millis
from seethrough.pictures.picture import Picture, has_a_card
from seethrough.pictures.vision.messages import Question

# A giver may never stop moving cards, so a look that began this shortly before a guess will do.
_STILL_FRESH: Millis = 1500


class _Manner(NamedTuple):
    pause: Millis
    """The usual time from one guess to the next."""
    choices: int
    """It says any of this many of the likeliest answers."""


# These are assumptions about people, not measurements of them.
_MANNERS: dict[BotLevel, _Manner] = {
    "easy": _Manner(pause=14_000, choices=4),
    "medium": _Manner(pause=9000, choices=2),
    "hard": _Manner(pause=5500, choices=1),
}


class Sighting(NamedTuple):
    """A picture that a bot may guess at."""

    round: int
    clue: str
    picture: Picture
    attempts: tuple[Attempt, ...]


class _Notes(NamedTuple):
    round: int
    due: Millis
    said: tuple[str, ...] = ()
    """Its guesses, which may have left the screen."""


def plan(seen: Sighting, bot: Bot) -> Iterator[Plan]:
    if not has_a_card(seen.picture):
        return
    notes: _Notes | None = bot.notes if bot.notes and bot.notes.round == seen.round else None
    luck = chance(bot.luck.getrandbits(63), seen.round, len(notes.said) if notes else "first")
    pause = round(_MANNERS[bot.level].pause * luck.uniform(0.7, 1.3))
    if notes is None:
        yield Plan(bot.now, notes=_Notes(seen.round, bot.now + pause))
    elif bot.advice is None or not _is_good(bot.advice, seen, notes.due):
        # The other bots share the answer, so it is told only guesses that they can see too.
        wrong = tuple(attempt.text for attempt in seen.attempts if attempt.seat != bot.seat)
        question = Question(seen.clue, seen.picture, wrong, bot.language, seen.round)
        yield Plan(notes.due, question=question)
    else:
        later = notes._replace(due=max(notes.due, bot.now) + pause)
        if text := _choose(bot, seen, bot.advice.answer or (), notes.said, luck):
            later = later._replace(said=(*notes.said, text))
        yield Plan(notes.due, Guess(seen.round, text) if text else None, notes=later)


def _is_good(advice: Advice, seen: Sighting, due: Millis) -> bool:
    asked: Question = advice.question
    same_picture = advice.answer is not None and asked.picture == seen.picture
    return asked.round == seen.round and (same_picture or advice.asked_at >= due - _STILL_FRESH)


def _choose(
    bot: Bot, seen: Sighting, answers: tuple[str, ...], said: tuple[str, ...], luck: Random
) -> str | None:
    """One of the likeliest answers that it has not said, and that is not on its screen."""
    shown = (attempt.text for attempt in seen.attempts)
    tried = {key(text, bot.language) for text in (*said, *shown)}
    left = [answer for answer in answers if key(answer, bot.language) not in tried]
    return luck.choice(left[: _MANNERS[bot.level].choices]) if left else None
