"""A room's word filter, and the requests that it turns down.

A guess is never turned down. It is judged like any other, and then withheld from other screens.
"""

from collections import Counter
from dataclasses import replace

from seethrough.kernel.contract import Refusal
from seethrough.kernel.typed_text import checked_text
from seethrough.room import events
from seethrough.room.state import Room
from seethrough.word_filter import Level, WordFilter

_LONGEST_LINE = 200
_OFF = WordFilter("off")


def level(room: Room) -> Level:
    return "strict" if room.classroom else room.filter


def is_needed(room: Room, event: events.RoomEvent | None = None) -> bool:
    """Whether its lists must have been loaded, for this event and the views that follow it."""
    request = event.request if isinstance(event, events.Asked) else None
    return level(room) != "off" or isinstance(request, events.SetFilter | events.SetClassroom)


def word_filter(room: Room) -> WordFilter:
    if level(room) == "off":
        return _OFF
    # Anyone can open more screens, so those without a seat have no say. The host breaks a tie.
    voters = dict.fromkeys((room.host, *(seat.device for seat in room.seats if seat.device)))
    spoken = Counter(room.devices[device].language for device in voters)
    return WordFilter(level(room), tuple(code for code, _ in spoken.most_common()), room.pack_words)


def objection(room: Room, request: events.Request) -> Refusal | None:
    """Takes the room as it was before a request that is otherwise in order."""
    if level(room) == "off":
        return None
    match request:
        case events.SetFilter(wished) if room.classroom and wished != "strict":
            return Refusal("always_strict")
        case events.Join() | events.AddPlayer() if room.classroom and room.classroom.made_up_names:
            return None
        case events.Join(name) | events.AddPlayer(name) | events.Rename(name=name):
            # A biology lesson's words may be guessed, but nobody need be called by one.
            rude = _is_rude(replace(word_filter(room), allowed=()), name)
            return Refusal("name_rude") if rude else None
        case events.MakeMove(move=move):
            rude = any(_is_rude(word_filter(room), text) for text in room.game.shown_text(move))
            return Refusal("words_rude") if rude else None
        case _:
            return None


def _is_rude(by: WordFilter, typed: str) -> bool:
    shown = checked_text(typed, "words", _LONGEST_LINE)
    return isinstance(shown, str) and by.is_rude(shown)
