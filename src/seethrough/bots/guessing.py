"""Bots that guess in Imagine: what they ask the model, and when they say which of its answers."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from seethrough.games.imagine.view import Acting, View
from seethrough.games.registry import game_of
from seethrough.judge.spelling import key
from seethrough.kernel.contract import Millis, SeatId, Viewer
from seethrough.pictures.drawing import as_svg
from seethrough.pictures.enigmas import Enigma
from seethrough.pictures.picture import has_a_card
from seethrough.pictures.vision.messages import Look
from seethrough.room.state import BotLevel, Room

MOST_FROM_A_PACK = 300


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


class Guesser(NamedTuple):
    """A bot that may guess just now, and what is on its screen."""

    seat: SeatId
    level: BotLevel
    round: int
    language: str
    scene: Acting


def guessers(room: Room) -> list[Guesser]:
    if room.sitting is None or not room.bots_see:
        return []
    state, found = room.sitting.state, []
    for seat in room.seats:
        if seat.bot is None:
            continue
        language = _language(room)
        view = game_of(state).view(state, Viewer((seat.id,), language))
        if not (isinstance(view, View) and seat.id in view.guessers):
            continue
        if isinstance(view.scene, Acting) and has_a_card(view.scene.picture):
            found.append(Guesser(seat.id, seat.bot, view.round, language, view.scene))
    return found


def _language(room: Room) -> str:
    """English, in which a bot knows most answers, unless nobody at the table reads it."""
    spoken = [player.language for player in room.players() if not player.bot]
    return "en" if "en" in spoken else max(spoken, key=spoken.count, default="en")


def look(sharing: Sequence[Guesser], pack: Sequence[Enigma]) -> Look:
    """Holds only what all of them see, so that sharing it tells none of them anything."""
    scene, language = sharing[0].scene, sharing[0].language
    wrong = tuple(
        attempt.text
        for attempt in scene.attempts
        if all(attempt in guesser.scene.attempts for guesser in sharing)
    )
    # The whole pack is offered. The game's own sample of it would narrow down the secret.
    fitting_first = sorted(pack, key=lambda e: e.clue.casefold() != scene.clue.casefold())
    offered = tuple(Enigma(e.answer, e.clue) for e in fitting_first[:MOST_FROM_A_PACK])
    return Look(scene.clue, as_svg(scene.picture, background="none"), wrong, offered, language)


def pause(guesser: Guesser, luck: Random) -> Millis:
    return round(_MANNERS[guesser.level].pause * luck.uniform(0.7, 1.3))


def choose(
    guesser: Guesser, answers: Sequence[str], said: Sequence[str], luck: Random
) -> str | None:
    """One of the likeliest answers that it has not said, and that is not on its screen."""
    shown = (attempt.text for attempt in guesser.scene.attempts)
    tried = {key(text, guesser.language) for text in (*said, *shown)}
    left = [answer for answer in answers if key(answer, guesser.language) not in tried]
    return luck.choice(left[: _MANNERS[guesser.level].choices]) if left else None
