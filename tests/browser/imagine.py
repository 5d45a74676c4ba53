"""Plays Imagine on real pages."""

import re
from typing import NamedTuple

from playwright.sync_api import expect

from tests.browser.party import eventually


def cards(guest):
    return guest.page.get_by_role("group", name="Cards", exact=True)


def lay(guest, *names):
    for name in names:
        cards(guest).get_by_role("button", name=name, exact=True).click()


def guess_box(guest):
    return guest.page.get_by_role("textbox", name="Your guess")


def guess(guest, text):
    guess_box(guest).fill(text)
    guess_box(guest).press("Enter")


def whoever_has(guests, button):
    return eventually(lambda: next((g for g in guests if g.button(button).is_visible()), None))


def gather(party, *names, choosing=(), **options):
    """Starts an unhurried game. The first name hosts, and gives first."""
    host = party.host(names[0], "Imagine", **options)
    guests = [host, *(party.join(name, **options) for name in names[1:])]
    host.page.get_by_label("Who starts").select_option(names[0])
    for option in ("Unhurried", *choosing):
        host.choose(option)
    host.press("Start game")
    return guests


def reach_the_card(guests):
    """Calls a number, unless chance has had to. Returns the giver."""

    def giver():
        for guest in guests:
            guest.button("3").evaluate_all("buttons => buttons[0]?.click()")
            if guest.button("Announce clue").is_visible():
                return guest
        return None

    return eventually(giver)


def invent(giver, answer, clue):
    giver.page.get_by_role("textbox", name="Your secret").fill(answer)
    giver.page.get_by_role("textbox", name="Its clue").fill(clue)
    giver.press("Announce clue")


def begin_turn(guests):
    """Plays up to the announced clue. Returns the giver, the answer and everyone else."""
    giver = reach_the_card(guests)
    answer = giver.page.get_by_label("Your enigma").inner_text()
    giver.press("Announce clue")
    expect(cards(giver).get_by_role("button")).to_have_count(61)
    return giver, answer, [guest for guest in guests if guest is not giver]


def piece(guest, card):
    return guest.page.locator(f'.felt .piece[data-card="{card}"]')


def sees_piece(guest, card):
    expect(piece(guest, card)).to_be_visible()


def picture(guest):
    """Each piece's card and how it lies, back to front, in units that owe nothing to the screen."""
    return guest.page.locator(".felt .piece").evaluate_all(
        "pieces => pieces.map(piece => [piece.dataset.card, piece.style.transform,"
        " piece.firstChild.style.transform, piece.querySelector('.mirrored') !== null])"
    )


def agree(giver, *others):
    eventually(lambda: all(picture(other) == picture(giver) for other in others))


class Pose(NamedTuple):
    """In table units, of which the board has 2400 and a card 1000, and in degrees and percent."""

    x: float
    y: float
    turn: float
    size: float


def pose(guest, card):
    place, shape = piece(guest, card).evaluate(
        "piece => [piece.style.transform, piece.firstChild.style.transform]"
    )
    x, y = (round(float(share) * 10 + 500) for share in re.findall(r"([-\d.e]+)%", place))
    turn, scale = re.search(r"rotate\((\S+)deg\) scale\((\S+)\)", shape).groups()
    return Pose(x, y, float(turn), round(float(scale) * 100))


def sees_pose(guest, card, within=15, **expected):
    """The default allows for a pixel or two."""
    eventually(
        lambda: all(
            abs(getattr(pose(guest, card), key) - value) <= (within if key in ("x", "y") else 2)
            for key, value in expected.items()
        )
    )


def sees_stack(guest, *back_to_front):
    eventually(lambda: tuple(card for card, *_ in picture(guest)) == back_to_front)


def sees_picked(guest, *back_to_front):
    picked = guest.page.locator(".piece[data-selected]")
    names = "pieces => pieces.map(piece => piece.dataset.card)"
    eventually(lambda: tuple(picked.evaluate_all(names)) == back_to_front)


def board(guest):
    return guest.page.locator(".felt .board")


def spot(guest, x, y):
    """Where a place on the table is on this screen."""
    box = board(guest).bounding_box()
    return box["x"] + box["width"] * x / 2400, box["y"] + box["height"] * y / 2400


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    """Real touches, several at a time."""

    def __init__(self, guest):
        self._page = guest.page
        self._cdp = guest.page.context.new_cdp_session(guest.page)
        self._down = {}

    def _send(self, kind, touches):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in touches.items()]
        self._cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def down(self, finger, point):
        self._down[finger] = point
        self._send("touchStart", self._down)

    def together(self, *points):
        """Lands a finger on each point in one event."""
        self._down = dict(enumerate(points))
        self._send("touchStart", self._down)

    def slide(self, goals, steps=6):
        """Moves each of these fingers to its point."""
        for left in range(steps, 0, -1):
            for finger, (goal_x, goal_y) in goals.items():
                x, y = self._down[finger]
                self._down[finger] = (x + (goal_x - x) / left, y + (goal_y - y) / left)
            self._send("touchMove", self._down)
        self._page.evaluate("new Promise(requestAnimationFrame)")

    def up(self, *fingers):
        for finger in fingers or list(self._down):
            self._send("touchEnd", {finger: self._down.pop(finger)})

    def tap(self, point):
        self.down(0, point)
        self.up(0)

    def drag(self, start, end):
        self.down(0, start)
        self.slide({0: end})
        self.up(0)

    def cancel(self):
        self._down = {}
        self._send("touchCancel", {})

    def press(self, button):
        button.tap()


class Mouse:
    """Does what one of the `Fingers` does."""

    def __init__(self, guest):
        self._mouse = guest.page.mouse

    def tap(self, point):
        self._mouse.click(*point)

    def drag(self, start, end):
        self._mouse.move(*start)
        self._mouse.down()
        self._mouse.move(*end, steps=6)
        self._mouse.up()

    def press(self, button):
        button.click()
