"""Invisible's settings, views and moves."""

from seethrough.games.invisible.cards import TOKENS, answer
from seethrough.games.invisible.moves import Draw, Shown, StillLooking, TouchToken, Wake
from seethrough.games.invisible.state import Settings
from seethrough.games.invisible.view import FaceDown, FaceUp, PutBack, Taken, ToDraw, View

__all__ = [
    "TOKENS",
    "Draw",
    "FaceDown",
    "FaceUp",
    "PutBack",
    "Settings",
    "Shown",
    "StillLooking",
    "Taken",
    "ToDraw",
    "TouchToken",
    "View",
    "Wake",
    "answer",
]
