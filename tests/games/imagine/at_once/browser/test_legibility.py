"""No text of All at once is clipped or overprinted on a phone."""

from playwright.sync_api import expect

from tests.browser.legibility import LONG_NAME, NARROW
from tests.games.imagine.at_once.browser import at_once
from tests.games.imagine.at_once.browser.classmates import classmates
from tests.games.imagine.browser.imagine import guess


def test_a_round_can_be_read(party, read):
    with classmates(party, [LONG_NAME, "Cy"]) as mates:
        ben = party.join("Ben", size=NARROW)
        mates.start()
        read(ben, "What will you build?")
        at_once.build(ben, "star")
        late = party.join("Di", size=NARROW)
        mates.build()
        read(late, "You can guess as soon as")
        late.page.close()
        read(ben, "Done: 2 of 3")
        ben.press("Done")

        for number in 1, 2, 3:
            name = mates.maker_of(mates.host, number)
            guesser = mates.phones["Cy" if name == LONG_NAME else LONG_NAME]
            if name == "Ben":
                read(ben, "Tap a guess to accept it")
            said = "a rather long guess, of the sort that people make"
            assert mates.move(guesser, "imagine.guess", text=said) is None
            ben.sees(said)
            if name == "Ben":
                read(ben, "They are guessing yours!")
            elif name == LONG_NAME:
                read(ben, "Pass")
                guess(ben, mates.answers[name])
                ben.sees("You got it!")
                with ben.catches("+2"):
                    mates.order("skip")
                    mates.order("pause", paused=True)
                    read(ben, "+2")
            if number < 3:
                mates.skip_until(mates.host, lambda scene, n=number: scene["own"]["number"] > n)
                mates.order("pause", paused=False)
        mates.skip_until(mates.host, lambda scene: scene["type"] == "recap")
        ben.sees("Which do you like?")
        with ben.catches("Which do you like?"):
            mates.order("pause", paused=False)
            expect(ben.page.locator(".paused")).to_have_count(0)
            read(ben, "Which do you like?")
