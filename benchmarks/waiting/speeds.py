"""How quick the scripted players are. These are assumptions about people, not measurements."""

from random import Random

from seethrough.api import imagine

_MEDIAN_SECONDS = {"call": 3, "choose": 6, "first_card": 8, "build": 40, "guess": 9, "name": 10}
_SPREAD = 0.35
CAN_GET_IT = 0.7
"""The chance that one guesser can get one finished picture."""
GIVES_UP_AFTER = 15_000
"""At a finished picture that they cannot get."""

PICTURE = (imagine.Piece(1, "oval", imagine.Pose(1200, 1200)),)


def time_to(what: str, luck: Random) -> int:
    return round(1000 * _MEDIAN_SECONDS[what] * luck.lognormvariate(0, _SPREAD))
