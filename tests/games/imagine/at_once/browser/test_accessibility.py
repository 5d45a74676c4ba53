"""The screens of All at once pass axe, and it plays without a pointer or sight."""

from playwright.sync_api import expect

from tests.browser.accessibility import enter, hears, join_by_keyboard
from tests.browser.party import PHONE
from tests.games.imagine.at_once.browser import at_once
from tests.games.imagine.at_once.browser.classmates import classmates
from tests.games.imagine.browser.imagine import guess_box
from tests.pictures.browser import table


def keeps_the_focus(guest):
    expect(guest.page.locator(".felt :focus")).to_have_count(1)


def test_its_screens_pass_and_it_plays_by_keyboard_and_by_ear(party, audit):
    with classmates(party, ["Ana", "Cy"]) as mates:
        ben, tv = join_by_keyboard(party, "Ben"), party.tv()
        ben.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
        mates.start()
        audit(ben, "What will you build?")
        enter(ben, at_once.secrets(ben).first)
        enter(ben, table.cards(ben).get_by_role("button").first)
        late = party.join("Di")
        mates.build()
        audit(late, "You can guess as soon as")
        audit(tv, "Done: 2 of 3")
        enter(ben, ben.button("Done"))

        for number in 1, 2, 3:
            name = at_once.next_maker(tv, number)
            guesser = mates.phones["Cy" if name == "Ana" else "Ana"]
            assert mates.move(guesser, "imagine.guess", text="qqqq") is None
            hears(ben, "qqqq")
            keeps_the_focus(ben)
            if name == "Ben":
                audit(ben, "They are guessing yours!")
                enter(ben, ben.page.get_by_role("button", name="qqqq"))
                hears(ben, "1 of 3 has it")
                keeps_the_focus(ben)
                audit(late, "Pass")
                audit(tv, "Got it!")
            else:
                hears(ben, f"by {name}")
                enter(ben, guess_box(ben), mates.answers[name])
                hears(ben, f"You got it! {mates.answers[name]}")
                keeps_the_focus(ben)
                if name == "Ana":
                    audit(ben, "You got it!")
            if number < 3:
                mates.order("skip")
        with ben.catches("Which do you like?"), tv.catches("The pictures"):
            mates.order("skip")
            audit(ben, "Which do you like?")
            audit(tv, "The pictures")
            keeps_the_focus(ben)
