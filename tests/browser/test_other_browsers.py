"""A short game of each kind in Firefox and in WebKitGTK, with a friend who is only a socket.

Each test leaves screenshots in its `tmp_path`.
"""

import pytest

from seethrough.games.invisible.cards import answer
from seethrough.i18n import catalogue
from tests.browser.invisible import OPEN_RACE
from tests.support.webdriver import ENTER, eventually, firefox, webkit

NAME = '//input[@id=//label[.="Your name"]/@for]'
BOARD = '//*[@role="application"]'
ZIGZAG = '//*[@role="application"]//*[@data-card="zigzag"]'
NARROW, WIDE = {"width": 500, "height": 860}, {"width": 1280, "height": 860}

_WATCH_FOR_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
# A touch counts only from the frame that shows the card.
_DRAWN = """
return document.querySelector(arguments[0]) &&
    new Promise((resolve) => requestAnimationFrame(() => resolve(true)))
"""
_AT_REST = """
const frame = () => new Promise(requestAnimationFrame);
return frame().then(frame).then(() => document.getAnimations().every((animation) =>
    animation.playState !== "running" || animation.effect.getComputedTiming().endTime > 2000))
"""


@pytest.fixture(params=[firefox, webkit])
async def browser(request, tmp_path):
    (tmp_path / "home").mkdir()
    async with request.param(tmp_path / "home") as opened:
        await opened.ask("POST", "/window/rect", **NARROW)
        yield opened
        assert await opened.run("return window.errors") == []


@pytest.fixture
def photograph(browser, tmp_path):
    async def take(name):
        await eventually(lambda: browser.run(_AT_REST), "the page to come to rest")
        (tmp_path / f"{name}.png").write_bytes(await browser.screenshot())
        assert await browser.run("return document.documentElement.scrollWidth <= innerWidth")

    return take


async def arrive(browser, server, path):
    await browser.ask("POST", "/url", url=f"http://{browser.host}:{server.port}{path}")
    await browser.run(_WATCH_FOR_ERRORS)
    await browser.type(NAME, "Ana")


async def test_a_game_of_invisible(browser, server, phones, photograph):
    await arrive(browser, server, "/")
    await photograph("home")
    await browser.press("Play Invisible")
    await browser.press("Copy link")
    await browser.sees("Copied")
    ben = await phones.join((await browser.ask("GET", "/url")).rpartition("/")[2], "Ben")
    await browser.sees("2 players")
    await browser.click('//label[normalize-space()="8 cards"]')
    await ben.until(lambda view: view["settings"]["cards"] == 8)
    await photograph("lobby")
    await browser.press("Start game")

    for won in range(1, 9):
        token = answer((await ben.see("face_up"))["face"]["showing"])
        await eventually(lambda: browser.run(_DRAWN, OPEN_RACE), "a race")
        if won == 1:
            await photograph("race")
        await browser.press(catalogue("en")[f"invisible.token.{token}"])
        await ben.until(lambda _, score=won: ben.scores == [score, 0])
    await browser.sees("You win!")
    await photograph("results")


async def test_a_game_of_imagine(browser, server, phones, photograph):
    ben = await phones.host("Ben", "imagine")
    await arrive(browser, server, f"/r/{ben.code}")
    await browser.press("Join")
    await ben.until(lambda view: len(view["seats"]) == 2)
    await ben.start(starter=2, unhurried=True)

    await ben.see_scene("calling")
    await ben.move("imagine.call", number=3)
    await browser.sees("Announce clue")
    await photograph("enigma")
    await browser.press("Announce clue")
    await browser.press("zigzag")
    await ben.until(lambda _: ben.game["scene"].get("picture"))
    x, y = ben.game["scene"]["picture"][0][2][:2]
    await photograph("giving")

    left, top = await browser.middle(ZIGZAG)
    await browser.drag((left, top), (left - 90, top + 60))
    await ben.expect("motion")
    await ben.until(lambda _: ben.game["scene"]["picture"][0][2][:2] != [x, y])
    new_x, new_y = ben.game["scene"]["picture"][0][2][:2]
    assert (new_x - x) / (new_y - y) == pytest.approx(-90 / 60, rel=0.05)
    assert await browser.middle(ZIGZAG) == pytest.approx((left - 90, top + 60), abs=3)

    await browser.ask("POST", "/window/rect", **WIDE)
    await eventually(lambda: browser.run("return innerWidth > 1200"), "a wide window")
    await photograph("giving-wide")
    star = await browser.middle('//button[@aria-label="star"]')
    await browser.drag(star, await browser.middle(BOARD))
    await ben.until(lambda _: len(ben.game["scene"]["picture"]) == 2)
    assert await browser.run("return String(getSelection())") == ""
    secret = await browser.run("return document.querySelector('bdi[role=note]').innerText")
    await ben.move("imagine.guess", text=secret)
    await browser.sees("Ben got it!")
    await photograph("reveal")

    await browser.ask("POST", "/window/rect", **NARROW)
    await browser.press("3")
    await ben.see_scene("choosing")
    await ben.move("imagine.announce")
    plain, tilted = [900, 900, 45, 100, False, 0, 0, 0], [1400, 1300, 0, 200, True, 40, 40, 20]
    picture = [[1, "tree", plain, None, None], [2, "running-person", tilted, None, None]]
    assert await ben.move("imagine.arrange", picture=picture) is None
    await browser.middle('//*[@data-card="running-person"]')
    await photograph("guessing")
    await browser.type('//input[@aria-label="Your guess"]', ben.game["scene"]["answer"] + ENTER)
    assert (await ben.see_scene("revealing"))["turn"]["solvers"] == [2]

    await ben.ask("end", game_number=ben.view["game_number"])
    await browser.sees(catalogue("en")["imagine.gallery"])
    await photograph("results")
