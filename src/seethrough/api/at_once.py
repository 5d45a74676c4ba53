"""The views and moves of Imagine's All at once. The rest is in `imagine`."""

from seethrough.games.imagine.at_once.moves import Accept, Done, Like, Pass
from seethrough.games.imagine.at_once.view import Finished, Making, OnShow, Recap, Showing, View

__all__ = [
    "Accept",
    "Done",
    "Finished",
    "Like",
    "Making",
    "OnShow",
    "Pass",
    "Recap",
    "Showing",
    "View",
]
