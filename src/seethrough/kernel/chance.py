"""Chance that a seed fully decides, so that a state needs no generator inside it."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def chance(seed: int, *occasion: object) -> Random:
    """A generator for one occasion, such as `chance(seed, "wait", round)`."""
    return Random("/".join(map(str, (seed, *occasion))))


def shuffled(items: Iterable[T], luck: Random) -> tuple[T, ...]:
    pile = list(items)
    luck.shuffle(pile)
    return tuple(pile)
