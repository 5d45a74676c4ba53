"""The album on a phone, in its saved files and on the TV."""

import os
import shutil
from itertools import cycle

import pytest
from PIL import Image
from playwright.sync_api import expect

from seethrough.pictures.cards import cards
from tests.browser.crowd import NAMES, Crowd
from tests.browser.party import saved

MARKUP = "</li><img src=x>&amp;"
GUESSES = "a pickle in a very big hurry", MARKUP, "Donaudampfschifffahrtskapitän"
SPINNING = {"type": "effects", "loop": "spin"}
MOVING = "document.getAnimations().filter((a) => a.effect.target.matches('.piece')).length"


def picture_of(number):
    box = list(cards())
    pose = [[500 + 700 * n, 700 + 500 * n, 0, 100, False, 0, 0, 0] for n in range(3)]
    laid = [[n, box[(number + 17 * n) % len(box)], pose[n], None, None] for n in range(3)]
    return [*laid[:2], [*laid[2], SPINNING]]


async def play(phones, *, guessing=True):
    """Everybody builds, and the first picture of each circle is guessed wrongly and liked."""
    host = phones[0]
    await host.start(style="at_once", unhurried=True, build_seconds=300)
    for number, phone in enumerate(phones):
        await phone.ask("to_lobby", game_number=0)
        await phone.see_scene("making")
        assert await phone.move("imagine.choose", number=1) is None
        assert await phone.move("imagine.arrange", picture=picture_of(number)) is None
        assert await phone.move("imagine.done") is None
    texts = cycle(GUESSES)
    for phone in phones if guessing else ():
        maker = (await phone.see_scene("showing"))["own"]["maker"]
        if maker not in phone.view["you"]["seats"]:
            assert await phone.move("imagine.guess", text=next(texts)) is None
            assert await phone.move("imagine.like", maker=maker) is None
    assert await host.ask("end", game_number=host.view["game_number"]) is None


def keep(path, name):
    if folder := os.environ.get("SEETHROUGH_SCREENSHOTS"):
        shutil.copy(path, f"{folder}/{name}")


@pytest.mark.animated
def test_the_album_is_liked_kept_open_and_saved(party, tmp_path):
    with Crowd.at(party, NAMES[:4], "imagine") as crowd:
        crowd.run(play(list(crowd.phones.values())))
        zoe = party.join("Zoe")
        expect(zoe.button("Like")).to_have_count(4)
        liked = zoe.page.locator(".album-card").filter(has=zoe.page.locator(".album-guess"))
        like = liked.get_by_role("button", name="Like", exact=True)
        expect(like).to_have_text("3")
        like.click()
        expect(like).to_have_text("4")
        zoe.page.reload()
        expect(like).to_have_attribute("aria-pressed", "true")
        like.click()
        expect(like).to_have_text("3")
        guesses = liked.locator(".album-guess span").all_inner_texts()

        zoe.press("Album")
        crowd.order("start")
        expect(zoe.page.locator(".playing")).to_be_attached()
        expect(zoe.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(4)
        poster = saved(zoe, "Save poster").path()
        file = tmp_path / "album.html"
        saved(zoe, "Save album").save_as(file)
    keep(poster, "poster.png")
    keep(file, "album.html")
    with Image.open(poster) as png:
        assert png.size == (1180, 1680)
        assert len(png.crop((120, 300, 540, 700)).getcolors(10**6)) > 20

    reader = party.guest("Reader", offline=True).page
    requests = []
    reader.on("request", lambda request: requests.append(request.url))
    reader.goto(file.as_uri())
    expect(reader.get_by_role("img", name="Picture made of")).to_have_count(4)
    assert reader.locator(".album-guess span").all_inner_texts() == guesses
    assert any(MARKUP in guess for guess in guesses)
    expect(reader.locator("img, script")).to_have_count(0)
    reader.wait_for_function(f"() => {MOVING} > 0")
    assert reader.locator("use").first.evaluate("(use) => use.getBBox().width") > 0
    assert [url for url in requests if not url.startswith("data:")] == [file.as_uri()]


@pytest.mark.animated
def test_of_many_pictures_only_those_in_view_are_drawn_and_move(party):
    with Crowd.at(party, NAMES[:24], "imagine") as crowd:
        crowd.run(play(list(crowd.phones.values()), guessing=False))
        crowd.order("to_lobby")
        zoe = party.join("Zoe")
        zoe.press("Album")
        pictures = zoe.page.get_by_role("dialog").get_by_role("listitem")
        expect(pictures).to_have_count(24)
        pictures.last.scroll_into_view_if_needed()
        expect(pictures.last.locator(".piece")).to_have_count(3)
        expect(pictures.first.locator(".piece")).to_have_count(0)
        zoe.page.wait_for_function(f"() => 0 < {MOVING} && {MOVING} <= 8")


def test_the_tv_shows_the_highlights_and_then_plays_the_album(party, watch):
    with Crowd.at(party, NAMES[:4], "imagine") as crowd:
        crowd.run(play(list(crowd.phones.values())))
        crowd.order("correct", seat=1, by=1)
        tv = party.tv()
        expect(tv.page.locator(".tv-postcard").get_by_role("img", name="3 likes")).to_be_visible()
        watch(tv, "Guess of the night")
        slideshow = tv.page.get_by_role("region", name="The album")
        # The album has come, so its first picture is one key away.
        tv.page.keyboard.press("ArrowRight")
        watch(tv, "1 of 4")
        expect(slideshow).to_contain_text(GUESSES[0])
        for _ in range(4):
            tv.page.keyboard.press("ArrowLeft")
        tv.sees("Tonight")
        tv.page.keyboard.press("ArrowRight")
        expect(slideshow).to_have_count(1)
        crowd.order("start")
        expect(slideshow).to_have_count(0)
