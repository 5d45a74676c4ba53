"""A phone's keyboard is up for as long as the same text box has the focus."""

from playwright.sync_api import expect

from tests.games.imagine.at_once.browser import at_once
from tests.games.imagine.at_once.browser.classmates import classmates
from tests.games.imagine.browser.imagine import guess_box


def test_the_box_keeps_the_focus_from_picture_to_picture_and_starts_each_empty(party):
    with classmates(party, ["Ana", "Ben", "Cy"]) as mates:
        mates.start()
        # A latecomer has no picture of her own, so she guesses all three.
        zoe = party.join("Zoe", is_mobile=True)
        mates.build()
        box, keys, answer = guess_box(zoe), zoe.page.keyboard, zoe.page.locator(".answer")
        box.tap()
        box.evaluate("box => { window.blurs = 0; box.addEventListener('blur', () => blurs++) }")
        field = box.element_handle()

        def shown(number):
            name = mates.maker_of(mates.host, number)
            expect(at_once.picture_by(zoe, name)).to_be_visible()
            expect(box).to_have_value("")
            return name

        def others_pass(maker):
            for name, phone in mates.phones.items():
                if name != maker:
                    assert mates.move(phone, "imagine.pass") is None

        maker = shown(1)
        keys.type(mates.answers[maker] + "\n")
        expect(answer).to_contain_text("You got it!")
        expect(box).to_be_disabled()
        keys.type("too late\n")
        expect(box).to_have_value("too late")
        others_pass(maker)

        maker = shown(2)
        keys.type("half a gue")
        zoe.button("Pass").tap()
        others_pass(maker)

        shown(3)
        assert field.evaluate("box => [box === document.activeElement, blurs]") == [True, 0]
        keys.type("qqqq")
        zoe.page.reload()
        expect(box).to_have_value("qqqq")
