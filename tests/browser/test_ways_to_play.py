"""A TV and phones, one tablet, a class, and people who only watch."""

import json
from contextlib import asynccontextmanager

from playwright.sync_api import expect

from tests.browser import imagine
from tests.browser.imagine import Fingers, middle
from tests.browser.invisible import card, look, win
from tests.browser.links import beside_the_test, delayed
from tests.browser.party import TABLET, Guest
from tests.support.phone import Phones

_NOTE_WHEN_THE_CARD_SHOWS = """() => {
    new MutationObserver(() => {
        const card = document.querySelector('[role=img][aria-label*=" with: "]');
        if (card) window.shown ??= Date.now();
    }).observe(document.body, { subtree: true, childList: true });
}"""


def enigma(guest):
    return guest.page.get_by_label("Your enigma")


def peek(guest):
    """Holds a finger on the button for long enough to read the secret."""
    guest.button("Hold to peek").hover()
    expect(enigma(guest)).to_have_count(0)
    fingers = Fingers(guest)
    fingers.down(0, middle(guest.button("Hold to peek")))
    secret = enigma(guest).inner_text()
    fingers.up()
    expect(enigma(guest)).to_have_count(0)
    return secret


def start_with(host, giver):
    host.choose("Unhurried")
    host.page.get_by_label("Who starts").select_option(label=giver)
    host.press("Start game")


def test_the_tv_never_shows_a_card_before_a_slow_phone_does(party):
    with delayed(party.server, round_trip=600) as far_away:
        ana, ben, tv = party.host("Ana"), party.join("Ben", url=far_away), party.tv()
        expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()
        tv.sees("2 players")
        for screen in ben, tv:
            screen.page.evaluate(_NOTE_WHEN_THE_CARD_SHOWS)
        ana.press("Start game")
        for screen in ben, tv:
            expect(card(screen)).to_be_visible()
        assert tv.page.evaluate("shown") >= ben.page.evaluate("shown")
        win(ben)
        tv.sees_scores(Ana=0, Ben=1)
        assert not tv.scrolls()


def test_a_tv_in_the_givers_own_browser_is_sent_no_secret(party):
    ana, ben = party.host("Ana", "Imagine"), party.join("Ben")
    with ana.page.context.expect_page() as opened:
        ana.page.get_by_role("link", name="Open the TV view").click()
    tv, heard = Guest(opened.value, "TV"), []
    tv.sees("2 players")

    def note(frame):
        heard.append(frame)

    tv.page.on("websocket", lambda socket: socket.on("framereceived", note))
    tv.page.reload()
    tv.sees("2 players")
    start_with(ana, "Ana")
    imagine.reach_the_card([ana, ben])
    secrets = ana.page.locator(".enigma-card bdi").all_inner_texts()
    _, answer, _ = imagine.begin_turn([ana, ben])
    imagine.lay(ana, "star")
    imagine.sees_piece(ben, "star")
    imagine.guess(ben, "qqqq")
    tv.sees("qqqq")
    tv.page.reload()
    imagine.sees_piece(tv, "star")

    scenes = [
        json.dumps(view["table"]["game"]["scene"], ensure_ascii=False)
        for frame in heard
        if (view := json.loads(frame).get("view")) and view["table"]
    ]
    assert len(secrets) == 8
    assert any("qqqq" in scene for scene in scenes)
    assert not [s for s in secrets for frame in heard if f'"answer":"{s}"' in frame]
    assert not [scene for scene in scenes if '"lines"' in scene or '"answer": "' in scene]
    imagine.guess(ben, answer)
    expect(tv.page.locator(".slip b")).to_have_text(answer)


def test_four_round_a_tablet_are_each_judged_when_their_fingers_land_together(party):
    tablet = party.host("Ana", size=TABLET)
    tablet.share_with("Ben", "Cy", "Di")
    tablet.choose("No limit")
    tablet.press("Start game")
    fingers = Fingers(tablet)

    def touch(**tokens):
        sides = {name: tablet.page.get_by_role("region", name=name, exact=True) for name in tokens}
        buttons = [sides[n].get_by_role("button", name=t, exact=True) for n, t in tokens.items()]
        fingers.together(*map(middle, buttons))
        fingers.up()

    right, wrong = look(tablet)
    touch(Ana=wrong, Ben=wrong, Cy=right, Di=wrong)
    expect(tablet.page.get_by_role("region", name="Cy")).to_contain_text("You got it!")
    right, _ = look(tablet)
    # The driver stamps each finger as it gets to it, which on a busy machine is no dead heat.
    tablet.page.evaluate(
        """(token) => {
            const taps = ["Ana", "Ben"].map((name) => [
                document.querySelector(`[aria-label="${name}"] [aria-label="${token}"]`),
                new PointerEvent("pointerdown", { bubbles: true }),
            ]);
            const at = performance.now();
            for (const [button, tap] of taps) {
                button.dispatchEvent(Object.defineProperty(tap, "timeStamp", { value: at }));
            }
        }""",
        right,
    )
    tablet.sees("Dead heat: Ana and Ben!")
    tablet.end_game()
    tablet.sees_scores(Ana=0, Ben=0, Cy=1, Di=0)


def test_imagine_goes_round_one_device_with_its_secret_shown_only_while_held(party):
    tablet = party.host("Ana", "Imagine")
    tablet.share_with("Ben", "Cy")
    start_with(tablet, "Ben")
    tablet.sees("pick a number for Ben")
    tablet.press("3")
    tablet.sees("Pass this to Ben")
    secret = peek(tablet)
    tablet.press("Announce clue")
    tablet.sees("Ben is acting")
    assert peek(tablet) == secret
    imagine.lay(tablet, "star")
    for button in "End turn", "Cy", "Give the point":
        tablet.press(button)
    tablet.sees_scores(Ana=0, Ben=1, Cy=1)
    tablet.press("3")
    tablet.sees("Pass this to Cy")


def test_a_shared_device_masks_a_made_up_secret_and_says_whose_guess_it_sends(party):
    tablet = party.host("Ana", "Imagine")
    tablet.share_with("Ben")
    sofa = party.join("Cy")
    sofa.share_with("Di")
    tablet.choose("Unlimited Imagination")
    start_with(tablet, "Ben")
    tablet.sees("Pass this to Ben")
    secret = tablet.page.get_by_label("Your secret")
    secret.fill("grandma's kettle")
    tablet.page.get_by_label("Its clue").fill("object")
    expect(secret).to_have_css("-webkit-text-security", "disc")
    tablet.press("Announce clue")
    imagine.lay(tablet, "cup")
    expect(tablet.page.get_by_text("kettle")).to_have_count(0)

    imagine.sees_piece(sofa, "cup")
    sofa.page.get_by_label("Who is guessing").select_option(label="Di")
    imagine.guess(sofa, "grandma's kettle")
    tablet.sees_scores(Ana=0, Ben=1, Cy=0, Di=1)


@asynccontextmanager
async def pupils(party, count):
    """Seats that are present but look away, so that no race waits for them."""
    async with Phones(party.server) as phones:
        for number in range(count):
            phone = await phones.join(party.room_path[3:], f"Pupil-{number}")
            await phone.socket.send_json({"type": "visibility", "hidden": True})
        yield


def test_a_teacher_who_does_not_play_runs_both_games_for_a_class_of_forty(party):
    teacher = party.host("Teacher", size=TABLET)
    ana, ben = party.join("Ana"), party.join("Ben")
    for button in "Options for Teacher", "Host without playing", "Options for Ana":
        teacher.press(button)
    teacher.choose("1 s")
    teacher.press("Close")
    with beside_the_test(pupils(party, 38)):
        tv = party.tv()
        tv.sees("40 players")
        teacher.choose("No limit")
        teacher.press("Start game")
        win(ana)
        expect(tv.score_items).to_have_count(40)
        for item in tv.score_items.first, tv.score_items.last:
            expect(item).to_be_in_viewport(ratio=1)
        for screen in ana, tv:
            own = screen.score_items.filter(has_text="Ana 1")
            expect(own).to_be_in_viewport()
            badge = own.get_by_role("img", name="Head start 1 s").bounding_box()
            assert badge["x"] + badge["width"] <= own.locator("b").evaluate(
                "score => score.offsetParent.getBoundingClientRect().x + score.offsetLeft + 2"
            )

        teacher.end_game()
        teacher.press("Lobby")
        teacher.choose("Imagine")
        teacher.choose("Hidden")
        teacher.choose("Unlimited Imagination")
        teacher.page.get_by_label("Teams").select_option("4 teams")
        for name, team in ("Ana", "Stars"), ("Ben", "Hearts"):
            teacher.press(f"Options for {name}")
            teacher.page.get_by_label("Team", exact=True).select_option(team)
            expect(tv.page.get_by_role("list", name=team)).to_contain_text(name)
            teacher.press("Close")
        start_with(teacher, "Ana")
        ana.page.get_by_label("Your secret").fill("volcano")
        ana.page.get_by_label("Its clue").fill("nature")
        ana.press("Announce clue")
        imagine.lay(ana, "triangle")
        imagine.sees_piece(ben, "triangle")
        imagine.guess(ben, "something rude")
        ana.sees("something rude")
        imagine.lay(ana, "flame")
        imagine.sees_piece(tv, "flame")
        expect(tv.page.get_by_text("something rude")).to_have_count(0)
        imagine.guess(ben, "volcano")
        tv.sees_scores(Stars=1, Hearts=1, Drops=0, Leaves=0)


def test_a_spectator_watches_through_a_reload_and_then_takes_a_seat(party):
    ana, sam = party.host("Ana"), party.visit("Sam")
    sam.press("Just watch")
    ana.sees("1 screen is watching")
    ana.press("Start game")
    win(ana)
    sam.page.reload()
    sam.sees_scores(Ana=1)
    sam.press("Menu")
    sam.press("Take a seat")
    sam.type_name()
    sam.press("Join")
    expect(sam.page.get_by_role("dialog")).to_have_count(0)
    win(ana)
    win(sam)
    ana.sees_scores(Ana=2, Sam=1)
