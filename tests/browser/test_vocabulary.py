"""From a pasted vocabulary list to a slip that is put right with the accent keys."""

from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.test_packs import box
from tests.games.imagine.at_once.browser.classmates import picture_of
from tests.games.imagine.browser.imagine import begin_turn
from tests.pictures.browser.table import lay
from tests.web.test_packs import ask

PAIRS = "l'école - school\nle café - coffee\nle bébé - baby"
MEANINGS = dict(pair.split(" - ") for pair in PAIRS.splitlines())
PHONE, KEYBOARD_UP = {"width": 375, "height": 667}, {"width": 320, "height": 290}


def bring_a_list(host):
    host.press("Add your own words")
    box(host, "Paste or type a list").fill(PAIRS)
    host.press("Read the list")
    expect(host.page.get_by_label("Answers are in")).to_have_value("fr")
    host.page.get_by_role("switch", name="Judge exactly").click()
    expect(box(host, "Answer 1")).to_be_in_viewport(ratio=1)
    host.press("Save and use")


def slip_and_mend(guest, field, answer):
    field.fill(answer.replace("é", "e"))
    field.press("Enter")
    guest.sees("Check the accents")
    for size in PHONE, KEYBOARD_UP:
        guest.page.set_viewport_size(size)
        keys = guest.page.get_by_role("group", name="Accented letters")
        for part in field, keys, guest.page.locator(".board"), guest.page.get_by_text("Check the"):
            expect(part).to_be_in_viewport(ratio=0.99)
        expect(guest.button("œ")).to_be_in_viewport(ratio=0.9)
        assert guest.page.locator(".board").bounding_box()["width"] > 120
    field.fill(answer.replace("é", "", 1))
    field.evaluate("(box, at) => box.setSelectionRange(at, at)", answer.index("é"))
    guest.press("é")
    expect(field).to_have_value(answer)
    expect(field).to_be_focused()
    field.press("Enter")


def test_in_turns(party):
    ana = party.host("Ana", "Imagine", size=(375, 667))
    ben, tv = party.join("Ben"), party.tv()
    bring_a_list(ana)
    ana.press("Start game")
    giver, answer, (guesser,) = begin_turn([ana, ben])
    lay(giver, "star")
    expect(guesser.page.locator(".piece")).to_have_count(1)
    with tv.catches(MEANINGS[answer]), guesser.catches(MEANINGS[answer]):
        slip_and_mend(guesser, box(guesser, "Your guess"), answer)


def start_with_one_word(crowd, **settings):
    pack = {"name": "Unit 3", "language": "fr", "exact": True}
    pack["enigmas"] = [{"answer": "l'école", "clue": "", "meaning": "school"}]

    async def start():
        await ask(crowd.sockets.http, "Ben", "PUT", "/packs/a", json=pack)
        assert await crowd.host.ask("use_pack", id="a") is None
        await crowd.host.start(**settings)

    crowd.run(start())


def test_at_once_with_the_meaning_on_the_tv(party):
    with Crowd.at(party, ["Ben", "Cy"], "imagine") as crowd:
        ana, tv, ben = party.join("Ana"), party.tv(), crowd.host
        start_with_one_word(crowd, style="at_once", unhurried=True)
        assert crowd.run(ben.move("imagine.choose", number=1)) is None
        assert crowd.run(ben.move("imagine.arrange", picture=picture_of(3))) is None
        while crowd.view(ben)["table"]["game"]["scene"]["type"] == "making":
            crowd.order("skip")
        crowd.view(cy := crowd.phones["Cy"])
        assert crowd.run(cy.move("imagine.pass")) is None
        with tv.catches("school"):
            slip_and_mend(ana, box(ana, "Your guess"), "l'école")


def test_in_whispers(party):
    with Crowd.at(party, ["Ben", "Cy", "Di"], "whispers") as crowd:
        ana = party.join("Ana")
        start_with_one_word(crowd, name_seconds=900)
        for phone in crowd.phones.values():
            crowd.view(phone)
            assert crowd.run(phone.move("whispers.choose", index=0)) is None
            assert crowd.run(phone.move("whispers.arrange", picture=picture_of(3))) is None
        crowd.order("skip")
        slip_and_mend(ana, ana.page.locator(".naming input"), "l'école")
        expect(ana.button("Send")).to_have_attribute("data-sent", "true")
