"""A finished picture is replayed, and saved as a file."""

import json
import re

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat
from playwright.sync_api import expect

from tests.browser.party import eventually, saved
from tests.games.imagine.browser.imagine import play_one_turn

# A phone's share sheet. It needs a recent tap, and then does as `answer` says.
SHARE_SHEET = """() => {
  window.sheet = { isActive: true, answer: null, offered: [] };
  Object.defineProperty(navigator, "userActivation", { value: sheet });
  navigator.canShare = ({ files }) => files.length === 1;
  navigator.share = async ({ files: [file] }) => {
    if (!sheet.isActive) throw new DOMException("", "NotAllowedError");
    const start = await file.slice(0, 4).text();
    sheet.offered.push([file.name.split(".")[1], file.type, start.match(/PNG|GIF/)[0]]);
    if (sheet.answer) throw new DOMException("", sheet.answer);
  };
}"""


def long_clip():
    """A minute in which a card is lifted and tilted, with an hour's rest and then a reload."""
    picture = [
        [1, "square", [1000, 1300, 20, 50, False, 30, 40, -35], None, None],
        [2, "fish", [1500, 900, 330, 120, True, 0, 0, 0], None, None],
        [3, "finger", [1900, 1700, 0, 100, False, 0, 0, 0], None, None],
    ]
    clip = [{"type": "picture", "at": 0, "picture": picture}]
    for start in (5000, 3_600_000, 0):
        for n in range(600):
            pose = [300 + 3 * n, 1200, n % 360, 60, False, n % 100, n % 80, 0]
            clip.append({"type": "motion", "round": 1, "at": start + 32 * n, "poses": [[2, pose]]})
    return [*clip, {"type": "picture", "at": 19_200, "picture": picture}]


def difference(a, b):
    """The mean, from 0 to 255."""
    a, b = (image.convert("RGB").resize((112, 112), Image.Resampling.BOX) for image in (a, b))
    return max(ImageStat.Stat(ImageChops.difference(a, b)).mean)


@pytest.mark.animated
def test_a_turn_is_replayed_and_saved_as_a_png_and_a_gif(party, tmp_path):
    ana, ben, answer = play_one_turn(party)
    pieces = "dialog .piece"

    # Ben prefers stillness, and uses the keyboard.
    ben.button(f"Replay: {answer}").press("Enter")
    position = ben.page.get_by_role("slider", name="Position")
    expect(position).to_have_value("100")
    expect(ben.page.locator(pieces)).to_have_count(2)
    position.press("Home")
    expect(ben.page.locator(pieces)).to_have_count(0)
    ben.button("Play").press("Enter")
    expect(position).to_have_value("100")
    download = saved(ben, "Save picture")
    assert re.fullmatch(r"seethrough-[\w-]+\.png", download.suggested_filename)
    png = Image.open(download.path())
    assert png.size == (960, 1128)
    assert png.crop((0, 1010, 960, 1128)).convert("L").getextrema()[0] < 60, "The answer is there."

    ben.page.keyboard.press("Escape")
    expect(ben.button(f"Replay: {answer}")).to_be_focused()

    ana.page.route("**/clips/*", lambda route: route.fulfill(body=json.dumps(long_clip())))
    ana.press(f"Replay: {answer}")
    ana.press("Pause")
    position = ana.page.get_by_role("slider", name="Position")
    position.press("End")
    expect(position).to_have_attribute("aria-valuetext", "60 sec")
    path = saved(ana, "Save GIF").path()
    assert path.stat().st_size < 1_500_000
    with Image.open(path) as gif:
        assert (gif.size, gif.info["loop"]) == ((480, 564), 0)
        delays = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
        assert len(delays) > 100
        assert sum(delays) <= 12_000
        assert delays[-1] >= 2000
        assert difference(gif, png) < 1, "No earlier frame has left a mark."


def test_a_png_and_a_gif_go_to_the_share_sheet(party):
    _, ben, answer = play_one_turn(party)
    downloads = []
    ben.page.on("download", lambda download: downloads.append(download.suggested_filename))
    ben.page.evaluate(SHARE_SHEET)
    ben.press(f"Replay: {answer}")

    def sheet(**state):
        ben.page.evaluate("(state) => Object.assign(sheet, state)", state)

    def offered():
        return eventually(lambda: ben.page.evaluate("sheet.offered.splice(0)"))

    for what, kind in ("picture", "png"), ("GIF", "gif"):
        file = [kind, f"image/{kind}", kind.upper()]
        for said in (None, "AbortError"):
            sheet(answer=said)
            ben.press(f"Save {what}")
            assert offered() == [file]
        sheet(answer=None, isActive=False)
        ben.press(f"Save {what}")
        expect(ben.button(f"Share {what}")).to_be_visible()
        sheet(isActive=True)
        ben.press(f"Share {what}")
        assert offered() == [file]
        expect(ben.button(f"Save {what}")).to_be_visible()
    assert downloads == [], "Cancel means no."
    expect(ben.page.get_by_role("dialog").locator(".problem")).to_have_count(0)

    sheet(answer="DataError")
    assert saved(ben, "Save picture").suggested_filename.endswith(".png")
