"""Plays Imagine on real pages."""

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


def reach_the_card(guests):
    """Calls a number, unless chance has had to. Returns the giver."""

    def giver():
        for guest in guests:
            guest.button("3").evaluate_all("buttons => buttons[0]?.click()")
            if guest.button("Announce clue").is_visible():
                return guest
        return None

    return eventually(giver)


def begin_turn(guests):
    """Plays up to the announced clue. Returns the giver, the answer and everyone else."""
    giver = reach_the_card(guests)
    answer = giver.page.get_by_label("Your enigma").inner_text()
    giver.press("Announce clue")
    expect(cards(giver).get_by_role("button")).to_have_count(61)
    return giver, answer, [guest for guest in guests if guest is not giver]


def piece(guest, card):
    return guest.page.locator(f'.piece[data-card="{card}"]')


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

    def slide(self, moves, steps=6):
        """Moves each of these fingers by (dx, dy)."""
        for _ in range(steps):
            for finger, (dx, dy) in moves.items():
                x, y = self._down[finger]
                self._down[finger] = (x + dx / steps, y + dy / steps)
            self._send("touchMove", self._down)
        self._page.evaluate("new Promise(requestAnimationFrame)")

    def up(self, *fingers):
        for finger in fingers or list(self._down):
            self._send("touchEnd", {finger: self._down.pop(finger)})

    def cancel(self):
        self._down = {}
        self._send("touchCancel", {})
