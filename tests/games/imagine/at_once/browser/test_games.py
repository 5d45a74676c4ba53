"""All at once, played to the end by four friends and by a class."""

from playwright.sync_api import expect

from tests.browser.party import eventually
from tests.games.imagine.at_once.browser import at_once
from tests.games.imagine.at_once.browser.classmates import classmates
from tests.games.imagine.browser.imagine import guess
from tests.pictures.browser import table

CARDS = {"Ana": "star", "Ben": "fish", "Cy": "heart", "Di": "wheel"}
KEYBOARD_UP = {"width": 320, "height": 290}


def test_four_friends_play_to_the_end_with_a_tv(party):
    ana = party.host("Ana", "Imagine")
    ana.choose("All at once")
    ana.sees("All at once needs three players")
    ana.press("More")
    ana.sees("Time to build")
    expect(ana.page.get_by_label("Who starts")).to_have_count(0)
    for option in "1 round", "180 s", "Unhurried":
        ana.choose(option)
    friends = {"Ana": ana} | {name: party.join(name) for name in ("Ben", "Cy", "Di")}
    tv = party.tv()
    ana.press("Start game")

    answers = {name: at_once.build(friends[name], card) for name, card in CARDS.items()}
    ana.press("Done")
    tv.sees("Done: 1 of 4")
    at_once.shows_whole(tv, ".easel", 4)
    expect(tv.page.get_by_role("img", name="has finished")).to_have_count(1)
    expect(tv.page.locator(".piece")).to_have_count(0)
    built = table.picture(friends["Ben"])
    friends["Ben"].page.reload()
    expect(at_once.enigma(friends["Ben"])).to_have_text(answers["Ben"])
    assert table.picture(friends["Ben"]) == built
    for name in "Ben", "Cy", "Di":
        friends[name].press("Done")

    def showing(number):
        name = at_once.next_maker(tv, number)
        guessers = [friend for friend in friends.values() if friend.name != name]
        for guesser in guessers:
            expect(at_once.picture_by(guesser, name)).to_be_visible()
            table.sees_piece(guesser, CARDS[name])
        return friends[name], answers[name], guessers

    maker, answer, (first, second, third) = showing(1)
    table.lay(maker, "arrow")
    table.sees_piece(tv, "arrow")
    table.agree(maker, first, tv)
    first.page.set_viewport_size(KEYBOARD_UP)
    at_once.shows_whole(first, ".board, .guess-box, .passing", 3)
    first.sees("Clue: ")
    guess(first, answer)
    expect(first.page.get_by_role("alert").filter(has_text=answer)).to_contain_text("You got it!")
    tv.sees("1 of 3 has it")
    for screen in second, tv:
        expect(screen.page.locator(".answer")).to_have_count(0)
    # Allowing for lag, a guess within a second of the first may count as made at the same moment.
    left = int(tv.page.get_by_role("timer").inner_text())
    eventually(lambda: int(tv.page.get_by_role("timer").inner_text()) <= left - 2)
    guess(second, "qqqq")
    tv.sees("qqqq")
    at_once.shows_whole(tv, ".board, .tv-face, .tv-says, .tv-sign, [role=timer]", 9)
    maker.page.get_by_role("button", name="qqqq").click()
    second.sees("You got it!")
    third.press("Like")
    expect(tv.page.get_by_role("img", name="1 like")).to_be_visible()
    with third.catches("+2"):
        third.press("Pass")
        expect(third.page.locator(".answer")).to_contain_text(answer)
    scores = {maker.name: 2, first.name: 2, second.name: 1, third.name: 0}
    tv.sees_scores(**scores)

    for number in 2, 3, 4:
        for guesser in showing(number)[2]:
            guesser.press("Pass")
    third.sees("share the win")
    third.sees_scores(**scores)
    expect(third.page.locator(".album-card")).to_have_count(4)
    third.press(f"Replay: {answer}")
    expect(third.page.get_by_role("dialog").locator('[data-card="arrow"]')).to_be_visible()


def test_a_class_of_48_plays_to_the_end_on_a_phone_and_a_tv(party):
    with classmates(party, [f"Pupil {n}" for n in range(1, 48)]) as mates:
        zoe, tv = party.join("Zoe"), party.tv()
        mates.start()
        mates.answers["Zoe"] = at_once.build(zoe, "star")
        mates.build()
        tv.sees("Done: 47 of 48")
        at_once.shows_whole(tv, ".benches > li", 48)
        expect(tv.score_items).to_have_count(48)
        zoe.press("Done")
        at_once.shows_whole(tv, ".wall > li", 8)

        circle = mates.circle_of("Zoe")
        # Of two pictures, at least one is not her own. Nobody guesses in the other circles.
        for number in 1, 2:
            name = mates.maker_of(circle[0], number)
            answer = mates.answers[name]
            if name != "Zoe":
                expect(at_once.picture_by(zoe, name)).to_be_visible()
                guess(zoe, answer)
                expect(zoe.page.locator(".answer")).to_contain_text(answer)
            expect(at_once.picture_by(tv, name)).to_be_visible()
            expect(tv.page.locator(".answer, .tv-says, .heckles, .blanks")).to_have_count(0)
            expect(tv.page.locator(".wall").get_by_text(answer, exact=True)).to_have_count(0)
            for phone in circle:
                if phone is not mates.phones.get(name):
                    assert mates.move(phone, "imagine.guess", text=answer) is None

        mates.skip_until(circle[0], lambda scene: scene["own"] is None)
        mates.order("pause", paused=False)
        zoe.sees("7 circles are still guessing")
        tv.sees("All seen!")
        zoe.button("Like").first.click()
        expect(zoe.button("Like").first).to_have_attribute("aria-pressed", "true")

        mates.skip_until(mates.host, lambda scene: scene["type"] == "recap")
        tv.sees("Your favourites")
        at_once.shows_whole(tv, ".wall > li", 8)
        expect(tv.page.locator(".wall > li").first.get_by_label("1 like")).to_be_visible()
        mates.order("skip")
        mates.order("pause", paused=False)
        zoe.sees("Round 2 of 2")
        at_once.build(zoe, "fish")
        mates.build()
        zoe.press("Done")
        passing = mates.keep_passing()
        to_pass = zoe.page.get_by_role("button", name="Pass", exact=True, pressed=False)
        for _ in range(5):
            to_pass.click()
            expect(to_pass).to_have_count(0)
        passing.result()
        expect(zoe.page.locator(".album-card")).to_have_count(96)
        expect(tv.page.get_by_role("heading", name="Best liked", level=2)).to_be_visible()
        expect(tv.score_items).to_have_count(48)
        expect(zoe.score_items.filter(has_text="Zoe 4")).to_have_count(1)
