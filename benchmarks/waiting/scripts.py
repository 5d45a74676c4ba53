"""What a scripted player makes of each view: whether they are busy, and what they will do."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from benchmarks.waiting.speeds import CAN_GET_IT, GIVES_UP_AFTER, PICTURE, time_to
from seethrough.api import at_once, imagine, whispers


class Task(NamedTuple):
    """What a player has before them. They make up their mind whenever its name changes."""

    name: str = "wait"
    busy: bool = False
    moves: tuple[tuple[int, object], ...] = ()
    """Each with its delay."""
    finished: bool = False
    """They could go on, but have said that they are done."""


Answer = Callable[[int], str]
"""Looks over this seat's shoulder, since a script cannot read a picture."""


def turns(view: imagine.View, seat: int, luck: Random, answer: Answer) -> Task:
    giving, round_ = view.giver == seat, view.round
    match view.scene:
        case imagine.Calling(caller=caller) if caller == seat:
            return Task(
                "call", busy=True, moves=((time_to("call", luck), imagine.Call(round_, 1)),)
            )
        case imagine.Calling() | imagine.Revealing() if giving:
            return Task("own", busy=True)
        case imagine.Choosing() if giving:
            announce = time_to("choose", luck), imagine.Announce(round_)
            return Task("choose", busy=True, moves=(announce,))
        case imagine.Acting() if giving:
            lay = time_to("first_card", luck), imagine.Arrange(round_, PICTURE)
            give_up = time_to("build", luck) + 2 * GIVES_UP_AFTER, imagine.GiveUp(round_)
            return Task("build", busy=True, moves=(lay, give_up))
        case imagine.Acting(open=True) if seat in view.guessers:
            # A picture that is built in the open can be got when it is half made.
            delay = time_to("build", luck) // 2 + time_to("guess", luck)
            guess = delay, imagine.Guess(round_, answer(view.giver))
            return Task("guess", busy=True, moves=(guess,) if luck.random() < CAN_GET_IT else ())
        case _:
            return Task()


def all_at_once(view: at_once.View, seat: int, luck: Random, answer: Answer) -> Task:
    round_ = view.round
    match view.scene:
        case at_once.Making(enigma=None):
            choose = time_to("choose", luck), imagine.Choose(round_, 1)
            return Task("choose", busy=True, moves=(choose,))
        case at_once.Making(done=done):
            moves = _building(imagine.Arrange(round_, PICTURE), at_once.Done(round_), luck)
            return Task("build", busy=True, moves=moves, finished=seat in done)
        case at_once.Showing(own=at_once.OnShow(maker=maker)) if maker == seat:
            return Task("own", busy=True)
        case at_once.Showing(own=at_once.OnShow(closed=False) as own) if seat not in own.solvers:
            move = GIVES_UP_AFTER, at_once.Pass(round_)
            if luck.random() < CAN_GET_IT:
                move = time_to("guess", luck), imagine.Guess(round_, answer(own.maker))
            return Task("guess", busy=True, moves=(move,), finished=seat in own.passed)
        case _:
            return Task()


def chains(view: whispers.View, seat: int, luck: Random, _: Answer) -> Task:
    round_, finished = view.round, seat in view.done
    match view.scene:
        case whispers.Choosing():
            choose = time_to("choose", luck), whispers.Choose(round_, 0)
            return Task("choose", busy=True, moves=(choose,))
        case whispers.Building():
            moves = _building(whispers.Arrange(round_, PICTURE), whispers.Done(round_), luck)
            return Task("build", busy=True, moves=moves, finished=finished)
        case whispers.Naming():
            name = time_to("name", luck), whispers.Name(round_, "teapot")
            return Task("name", busy=True, moves=(name,), finished=finished)
        case whispers.Revealing(chain=chain):
            pictures = [link for link in chain.links if link.picture]
            return Task("reveal", busy=bool(pictures) and pictures[-1].seat == seat)
        case whispers.Favourites():
            return Task("reveal")
        case _:
            return Task()


def _building(arrange: object, done: object, luck: Random) -> tuple[tuple[int, object], ...]:
    return (time_to("first_card", luck), arrange), (time_to("build", luck), done)
