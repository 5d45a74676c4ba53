"""Real touches and a real mouse."""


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
