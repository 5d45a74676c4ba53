"""Lets a message gain a field without breaking programs that refuse fields unknown to them."""

from typing import TypeVar

from msgspec import field

T = TypeVar("T")


def always_sent(default: T) -> T:
    """The default of a released field, in a struct with `omit_defaults`.

    Its newer fields are then left out until someone uses them, and the released ones never are.
    """
    return field(default_factory=lambda: default)
