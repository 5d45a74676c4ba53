"""Counts the touches that build ten of the bots' scenes on a phone, in the release and now."""

import argparse
import cmath
import json
import math
import re
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Locator, expect

from benchmarks.release import released_command
from seethrough.pictures.acting import passages
from seethrough.pictures.picture import Picture, Piece
from seethrough.pictures.pose import BOARD
from seethrough.pictures.scenes import scenes
from tests.browser.party import PHONE, Guest, Party, chromium, eventually
from tests.browser.pointers import Fingers, middle
from tests.games.imagine.browser import imagine
from tests.pictures.browser import table
from tests.support.server import Server

SCENES = 10
PLACE_WITHIN = 50
SIZE_WITHIN = 0.1
DEGREES_WITHIN = 5
_MOST_PULLS = 5
_EDGE_PX = 12

_COUNT_TOUCHES = """() => {
  window.touches = 0;
  addEventListener("touchstart", (event) => touches += event.changedTouches.length, true);
}"""
_READ_POSE = """(piece) => {
  const [own, board] = [piece, piece.parentElement].map((each) => each.getBoundingClientRect());
  const share = (axis) => (own[axis] + own.width / 2 - board[axis]) / board.width;
  return [share("x"), share("y"), piece.firstChild.style.transform];
}"""


class Count(NamedTuple):
    touches: int
    strokes: int
    """A touch that rests and then goes on to something else is a further stroke each time."""


def chosen_scenes() -> dict[str, Picture]:
    """Evenly spaced through the ids in alphabetical order, each as it is when finished."""
    ids = sorted(scenes())
    chosen = (ids[n * len(ids) // SCENES] for n in range(SCENES))
    return {id_: [*passages(scenes()[id_])][-1] for id_ in chosen}


class Builder:
    """One finger at the released table. It lays the cards back to front, so it never restacks."""

    def __init__(self, guest: Guest, watcher: Guest) -> None:
        self.guest, self.watcher = guest, watcher
        self.at = 0j
        """Where the finger is on the screen."""
        self.fingers = Fingers(guest)
        self.rests = 0

    def build(self, picture: Picture) -> Count:
        page = self.guest.page
        page.evaluate("localStorage.removeItem('seethrough.recent-cards')")
        page.reload()
        expect(table.cards(self.guest).get_by_role("button")).to_have_count(61)
        page.evaluate(_COUNT_TOUCHES)
        self.rests = 0
        for n, piece in enumerate(picture):
            self.take(picture[n:])
            # Upwards first, or the tray would scroll.
            self.slide(complex(self.at.real, table.spot(self.guest, 0, BOARD)[1] + 20))
            expect(table.piece(self.guest, piece.card)).to_have_count(1)
            self.slide(self.place_of(piece))
            eventually(partial(self.is_placed, piece))
            self.let_go(piece)
            self.finish(piece)
        self.check(picture)
        touches = page.evaluate("touches")
        for key in "Control+a", "Delete":
            page.keyboard.press(key)
        table.sees_stack(self.watcher)
        return Count(touches, touches + self.rests)

    def button(self, piece: Piece) -> Locator:
        face = self.guest.page.locator(
            f'use[href="#pictures-{piece.card}"], use[href="#imagine-{piece.card}"]'
        )
        return table.cards(self.guest).get_by_role("button").filter(has=face)

    def pose(self, piece: Piece) -> table.Pose:
        x, y, shape = table.piece(self.guest, piece.card).evaluate(_READ_POSE)
        turn, scale = map(float, re.findall(r"(?:rotate|scale)\(([\d.]+)", shape))
        return table.Pose(x * BOARD, y * BOARD, turn, scale * 100)

    def is_placed(self, piece: Piece) -> bool:
        return math.dist(self.pose(piece)[:2], (piece.pose.x, piece.pose.y)) <= PLACE_WITHIN

    def shows(self, piece: Piece) -> bool:
        return bool(4 < middle(self.button(piece))[0] < PHONE[0] - 4)

    def down(self, target: Locator) -> None:
        self.at = complex(*middle(target))
        self.fingers.down(0, (self.at.real, self.at.imag))

    def slide(self, to: complex) -> None:
        self.at = to
        self.fingers.slide({0: (to.real, to.imag)}, steps=1)

    def place_of(self, piece: Piece) -> complex:
        return complex(*table.spot(self.guest, piece.pose.x, piece.pose.y))

    def take(self, coming: Picture) -> None:
        """Puts the finger on the next card."""
        if not self.shows(coming[0]):
            self.flick(coming)
        self.down(self.button(coming[0]))

    def flick(self, coming: Picture) -> None:
        """A perfect one: any distance, stopping where most of the next cards show too."""
        span = [middle(self.button(coming[0]))[0]]
        for piece in coming[1:]:
            wider = [*span, middle(self.button(piece))[0]]
            if max(wider) - min(wider) > PHONE[0] - 2 * _EDGE_PX:
                break
            span = wider
        distance = (min(span) + max(span) - PHONE[0]) / 2
        # No real flick is this exact, so the script scrolls, and it counts as one touch.
        self.guest.page.locator(".tray").evaluate(
            "(tray, by) => { tray.scrollBy(by, 0); touches++; }", distance
        )
        eventually(lambda: self.shows(coming[0]))

    def let_go(self, piece: Piece) -> None:
        self.fingers.up()

    def change(self, piece: Piece) -> complex | None:
        """The turn and growth that the card still needs before it is mirrored, as one factor."""
        now, goal = self.pose(piece), piece.pose
        turn = ((-goal.turn if goal.mirror else goal.turn) - now.turn + 180) % 360 - 180
        if abs(turn) <= DEGREES_WITHIN and abs(now.size / goal.size - 1) <= SIZE_WITHIN:
            return None
        return cmath.rect(goal.size / now.size, math.radians(turn))

    def pull(self, piece: Piece, change: complex) -> None:
        """With the finger on the handle, goes as far towards that as the screen allows."""
        centre = self.place_of(piece)
        arm = (self.at - centre) * change
        while not all(
            0 < at < side
            for at, side in zip(((centre + arm).real, (centre + arm).imag), PHONE, strict=True)
        ):
            arm *= 0.98
        self.slide(centre + arm)
        self.fingers.up()

    def finish(self, piece: Piece) -> None:
        for _ in range(_MOST_PULLS):
            if (change := self.change(piece)) is None:
                break
            self.down(self.guest.page.get_by_title("Drag to turn and resize"))
            # A short move would be taken for a tap.
            self.fingers.slide({0: (self.at.real, self.at.imag - 20)}, steps=1)
            self.pull(piece, change)
        if piece.pose.mirror:
            self.guest.button("Mirror").tap()
            flipped = table.piece(self.guest, piece.card).locator(".mirrored, [style*=scaleX]")
            expect(flipped).to_have_count(1)

    def check(self, picture: Picture) -> None:
        table.sees_stack(self.watcher, *(piece.card for piece in picture))
        for piece in picture:
            now, goal = self.pose(piece), piece.pose
            if not (
                self.is_placed(piece)
                and abs(now.size / goal.size - 1) <= SIZE_WITHIN
                and abs((now.turn - goal.turn + 180) % 360 - 180) <= DEGREES_WITHIN
            ):
                raise SystemExit(f"The {piece.card} lies at {now}, and should be at {goal}.")


class PresentBuilder(Builder):
    """The same finger at today's table, where it need not lift between the parts of a card."""

    def take(self, coming: Picture) -> None:
        button = self.button(coming[0])
        if self.shows(coming[0]):
            self.down(button)
            return
        shelf = button.evaluate("button => button.parentElement.dataset.shelf")
        self.down(self.guest.page.locator(f'.shelf-tabs [value="{shelf}"]'))
        self.fingers.slide({0: (self.at.real, self.at.imag - 20)}, steps=1)
        self.slide(complex(*middle(button)))
        expect(button).to_have_attribute("data-chosen", "")
        self.rests += 1

    def let_go(self, piece: Piece) -> None:
        if self.change(piece) is None:
            self.fingers.up()
            return
        handle = self.guest.page.locator(".knob.offered")
        expect(handle).to_be_visible()
        self.rests += 1
        self.slide(complex(*middle(handle)))
        expect(handle).to_have_count(0)
        self.pull(piece, self.change(piece) or 1)


def count(server: Server, builder: type[Builder]) -> dict[str, Count]:
    with server, chromium() as browser:
        # With only two players, turns would be timed.
        guests = imagine.gather(Party(browser, server), "Ana", "Ben", "Cleo")
        giver, _, (watcher, spare) = imagine.begin_turn(guests)
        spare.page.close()
        hand = builder(giver, watcher)
        counts = {}
        for id_, picture in chosen_scenes().items():
            counts[id_] = hand.build(picture)
            print(f"{builder.__name__}: {id_}, {counts[id_]}", file=sys.stderr)
        return counts


def main() -> None:
    argparse.ArgumentParser(prog="python -m benchmarks.gestures", description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        after = count(Server(scratch / "after"), PresentBuilder)
        command = released_command(scratch, with_page=True)
        before = count(Server(scratch / "before", command=command), Builder)

    print(f"{'Scene':22}{'Cards':>6}{'Before':>8}{'After':>7}{'Strokes after':>15}")
    for id_, picture in chosen_scenes().items():
        now = after[id_]
        print(f"{id_:22}{len(picture):6}{before[id_].touches:8}{now.touches:7}{now.strokes:15}")
    was = median(each.touches for each in before.values())
    touches = median(each.touches for each in after.values())
    strokes = median(each.strokes for each in after.values())
    figures = {"before": was, "after": touches, "ratio": round(touches / was, 2)}
    print(json.dumps(figures | {"strokes_after": strokes}))


if __name__ == "__main__":
    main()
