"""Every scene of All at once, as it is read from a sofa, and on a watcher's phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.crowd import NAMES
from tests.games.imagine.at_once.browser.classmates import classmates, picture_of
from tests.support.phone import secret_of


def build_in_steps(mates, tv, watch):
    """The TV is read while some choose, some build and some are done."""
    busy, done, *choosing = mates.phones
    mates.build(names=[done])
    assert mates.move(mates.phones[busy], "imagine.choose", number=1) is None
    assert mates.move(mates.phones[busy], "imagine.arrange", picture=picture_of(50)) is None
    expect(tv.page.get_by_role("img", name="is building")).to_have_count(1)
    expect(tv.page.get_by_role("img", name="is choosing")).to_have_count(len(choosing))
    expect(tv.page.locator(".piece")).to_have_count(0)
    watch(tv, f"Done: 1 of {len(mates.phones)}")
    mates.build(names=choosing)
    assert mates.move(mates.phones[busy], "imagine.done") is None


def watcher_of(party):
    watcher = party.visit("Watcher")
    watcher.press("Just watch")
    return watcher


@pytest.mark.parametrize(("count", "teams"), [(4, 0), (8, 2)])
def test_a_lone_circle(party, watch, count, teams):
    with classmates(party, NAMES[:count]) as mates:
        tv, watcher = party.tv(), watcher_of(party)
        if teams:
            assert mates.run(mates.host.ask("form_teams", count=teams)) is None
        else:
            settings = {"game": "imagine", "style": "at_once"}
            assert mates.run(mates.host.ask("configure", settings=settings)) is None
            watch(tv, "Choose a secret.")
        mates.start()
        build_in_steps(mates, tv, watch)
        maker = mates.phones[mates.maker_of(mates.host, 1)]
        answer = mates.scene(maker)["own"]["answer"]
        first, *others = [phone for phone in mates.phones.values() if phone is not maker]
        assert mates.move(first, "imagine.guess", text=answer) is None
        assert mates.move(first, "imagine.like", maker=maker.view["you"]["seats"][0]) is None
        for phone in others:
            assert mates.move(phone, "imagine.guess", text="a pickled quokka") is None
        watch(tv, "a pickled quokka")
        watcher.sees("a pickled quokka")
        for screen in tv, watcher:
            expect(screen.page.get_by_text(answer, exact=True)).to_have_count(0)
        with tv.catches(answer), watcher.catches(answer):
            for phone in others:
                assert mates.move(phone, "imagine.pass") is None
            expect(tv.page.locator(".answer")).to_have_text(answer)
            watch(tv, f"1 of {count - 1} has it")
        mates.skip_until(mates.host, lambda scene: scene["type"] == "recap")
        expect(watcher.page.locator(".finished li")).to_have_count(count)
        tv.sees("The pictures")
        mates.order("pause", paused=False)
        expect(tv.page.locator("[inert]")).to_have_count(0)
        watch(tv, "The pictures")


@pytest.mark.parametrize(("count", "circles"), [(14, 3), (48, 8)])
def test_a_wall_of_circles(party, watch, count, circles):
    with classmates(party, NAMES[:count]) as mates:
        tv, watcher = party.tv(), watcher_of(party)
        mates.start()
        build_in_steps(mates, tv, watch)
        watch(tv, "Guess on your own screen!")
        expect(watcher.page.locator(".finished .board")).to_have_count(circles)
        mates.skip_until(mates.host, lambda scene: scene["type"] == "recap")
        tv.sees("Your favourites")
        mates.order("pause", paused=False)
        expect(tv.page.locator("[inert]")).to_have_count(0)
        watch(tv, "Your favourites")


def test_a_classroom_names_no_wrong_guesser_and_no_straggler(party, watch):
    with classmates(party, ["Teacher"]) as mates:
        mates.teach(NAMES[:6])
        tv = party.tv()
        # As in the teacher's own browser, which is allowed the album.
        secret = json.dumps(secret_of("Teacher"))
        tv.page.evaluate("(secret) => localStorage['seethrough.secret'] = secret", secret)
        tv.page.reload()
        expect(tv.button("Menu")).to_be_visible()
        mates.start()
        mates.build()
        maker = mates.maker_of(mates.host, 1)
        first, wrong, *_ = mates.circle_of(maker)
        assert mates.move(wrong, "imagine.guess", text="a pickled quokka") is None
        assert mates.move(first, "imagine.guess", text=mates.answers[maker]) is None
        tv.sees("1 of 5 has it")
        guesses = tv.page.get_by_role("list", name="Guesses")
        expect(guesses).to_have_text("a pickled quokka")
        expect(guesses.locator(".avatar")).to_have_count(0)
        expect(tv.page.get_by_text("quokka")).to_have_count(1)
        watch(tv, "a pickled quokka")

        mates.order("end")
        watch(tv, "Awards")
        expect(tv.score_items).to_have_count(2)
        expect(tv.page.get_by_text("Good company")).to_have_count(0)
        slide = tv.page.locator(".tv-slideshow")
        while slide.get_by_text("quokka").count() == 0:
            tv.page.keyboard.press("ArrowRight")
        expect(slide.locator(".tv-sign", has_text="quokka")).to_have_text(
            re.compile(r"^\W*a pickled quokka\W*$")
        )
        watch(tv, "quokka")
