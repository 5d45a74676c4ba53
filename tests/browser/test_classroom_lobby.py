"""A classroom's lobby, and the way in."""

import re

from playwright.sync_api import expect

from tests.browser.crowd import NAMES, Crowd
from tests.browser.party import eventually

NOTE_SOCKETS = """
    window.sockets = [];
    window.WebSocket = new Proxy(WebSocket, {
        construct: (Socket, given) => sockets[sockets.length] = new Socket(...given),
    });
"""


def test_a_teacher_goes_from_a_list_to_a_lesson_and_is_remembered(party, read):
    teacher = party.host("Ms Ito", "Imagine")
    teacher.page.get_by_role("switch", name="Classroom").click()
    teacher.press("Switch to All at once")
    teacher.page.get_by_role("radio", name="10 minutes").check()
    teacher.press("Add your own words")
    teacher.page.get_by_role("dialog").get_by_role("textbox").fill("cat\ndog\nfish\nowl\nbee\nfox")
    teacher.press("Read the list")
    teacher.press("Save and use")
    expect(teacher.page.get_by_role("radio", name="6 secrets")).to_be_checked()
    teacher.switch("Made-up names")
    expect(teacher.button("More")).to_have_attribute("aria-expanded", "false")
    expect(teacher.button("Take a seat")).to_have_count(0)
    read(teacher, "Open the projector")

    pupil = party.visit("Pupil")
    read(pupil, "nothing to type")
    pupil.press("Join")
    read(pupil, "In this class you are")
    teacher.sees(pupil.page.locator(".name-badge b").inner_text().strip("\u2068\u2069"))
    with Crowd.at(party, NAMES[:2], "imagine"):
        teacher.sees("3 players")
        teacher.press("Start game")
        pupil.sees(re.compile(r"^Round \W?1\W?$"))

    teacher.page.goto(party.url)
    teacher.type_name("")
    teacher.press("Play Invisible")
    teacher.sees("0 players")
    teacher.page.get_by_role("radio", name="15 minutes").check()
    teacher.choose("Whispers")
    teacher.sees("Your word list")
    expect(teacher.page.get_by_role("radio", name="15 minutes")).to_be_checked()

    teacher.page.goto(party.url)
    teacher.type_name()
    teacher.press("Play Invisible")
    teacher.page.get_by_role("switch", name="Classroom", checked=True).click()
    teacher.sees("Ms Ito")


def answer_the_door(crowd, *, allow):
    [newcomer] = eventually(lambda: crowd.view(crowd.host)["classroom"]["console"]["waiting"])
    assert crowd.run(crowd.host.ask("admit", number=newcomer["number"], allow=allow)) is None


def test_latecomers_wait_for_the_teacher(party, read, watch):
    with Crowd.at(party, ["Teacher"], "invisible") as crowd:
        crowd.teach(NAMES[:2])
        crowd.run(crowd.host.start(draw_by_hand=True))
        crowd.order("end")

        late = party.visit("Zoe")
        late.type_name()
        late.press("Join")
        read(late, "Waiting for the teacher")
        late.page.add_init_script(NOTE_SOCKETS)
        late.page.reload()
        late.sees("Waiting for the teacher")
        late.page.evaluate("sockets.at(-1).close()")
        late.page.wait_for_function("() => sockets.length > 1")
        expect(late.page.locator(".banner p")).to_have_count(0)
        late.sees("Waiting for the teacher")
        answer_the_door(crowd, allow=False)
        read(late, "The teacher said no")
        late.press("Just watch")
        late.sees("Waiting for the teacher")
        answer_the_door(crowd, allow=True)
        late.press("Menu")
        expect(late.button("Take a seat")).to_be_visible()
        expect(late.button("Album").or_(late.button("Past games"))).to_have_count(0)

        tv = party.tv()
        tv.sees(crowd.code)
        watch(tv, "Waiting for the teacher")
        answer_the_door(crowd, allow=False)
        watch(tv, "has not allowed")
        tv.press("Try again")
        answer_the_door(crowd, allow=True)
        tv.sees("Nobody scored")
        tv.page.reload()
        tv.sees("Nobody scored")
