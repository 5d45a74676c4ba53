"""Which screen makes which sound. The samples themselves are measured in `client/sound/`."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.crowd import NAMES, Crowd
from tests.games.invisible.browser.invisible import win

LOBBY_SECONDS = 137

# A test's own calls into a page count as gestures, so the browser's rule is put back by hand.
NEEDS_A_KEY = """
const { resume } = AudioContext.prototype;
const pressed = new Promise((allow) => addEventListener("keydown", allow, { capture: true }));
AudioContext.prototype.resume = function () { return pressed.then(() => resume.call(this)) };
"""

# The test machine has no voices.
VOICES = """
window.said = [];
window.voices = [{ name: "far", lang: "en-US", localService: false, default: true }];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
speechSynthesis.getVoices = () => [...voices];
speechSynthesis.speak = ({ text, voice }) => said.push(`${voice.name}: ${text}`);
speechSynthesis.cancel = () => said.push("hush");
"""


def listen(guest, script=""):
    guest.page.add_init_script(Path(__file__).with_name("listening.js").read_text() + script)
    guest.page.reload()
    return guest


def plays(guest, *seconds):
    """Waits until the only music is of these lengths."""
    guest.page.wait_for_function(
        "(wanted) => String([...heard.music.values()]) === String(wanted)", arg=list(seconds)
    )


def switch(guest, name):
    return guest.page.get_by_role("switch", name=name)


def test_mute_silences_the_game_and_is_remembered_and_a_quiet_phone_rests(party):
    ana = party.host("Ana")
    ana.press("Mute")
    listen(ana).press("Start game")
    win(ana)
    assert ana.page.evaluate("heard.effects") == 0
    ana.press("Unmute")
    win(ana)
    ana.page.wait_for_function("() => heard.effects > 0")
    ana.page.wait_for_function("() => heard.context.state === 'suspended'")
    assert ana.page.evaluate("heard.music.size") == 0


def test_a_phone_leaves_the_sound_to_a_tv_and_still_vibrates(party):
    ana = listen(party.host("Ana"))
    ana.press("Menu")
    switch(ana, "Music").check()
    plays(ana, LOBBY_SECONDS)
    tv = party.tv()
    ana.sees("The TV makes the sound")
    plays(ana)
    ana.page.keyboard.press("Escape")
    ana.press("Start game")
    win(ana)
    ana.page.wait_for_function("() => heard.buzzes > 0")
    assert ana.page.evaluate("heard.effects") == 0
    tv.page.close()
    ana.page.wait_for_function("() => heard.music.size === 1")


def test_a_tv_asks_for_a_key_and_then_plays_by_its_switches(party, watch):
    with Crowd.at(party, NAMES[:4], "imagine") as crowd:
        tv = listen(party.tv(), NEEDS_A_KEY)
        watch(tv, "Press any key for sound")
        assert tv.page.evaluate("heard.effects + heard.music.size") == 0
        tv.page.keyboard.press("ArrowDown")
        expect(tv.page.get_by_text("Press any key for sound")).to_have_count(0)
        plays(tv, LOBBY_SECONDS)

        tv.press("Menu")
        expect(switch(tv, "Announcer")).not_to_be_checked()
        switch(tv, "Music").uncheck()
        plays(tv)
        before = tv.page.evaluate("heard.effects")
        crowd.join(NAMES[4:5])
        tv.page.wait_for_function("(before) => heard.effects > before", arg=before)

        tv.page.reload()
        tv.press("Menu")
        expect(switch(tv, "Music")).not_to_be_checked()
        expect(switch(tv, "Sound effects")).to_be_checked()


def test_the_announcer_reads_what_is_written_in_a_local_voice(party):
    with Crowd.at(party, NAMES[:2], "invisible") as crowd:
        tv = listen(party.tv(), VOICES)
        tv.press("Menu")
        switch(tv, "Announcer").check()
        tv.sees("no voice of its own")
        tv.page.evaluate(
            """voices.push({ name: "near", lang: "en-GB", localService: true });
            speechSynthesis.dispatchEvent(new Event("voiceschanged"))"""
        )
        tv.sees("Reads out clues")
        crowd.run(crowd.host.start(draw_by_hand=True))
        crowd.order("pause", paused=True)
        tv.page.wait_for_function("() => said.at(-1) === 'near: Paused'")
        crowd.order("pause", paused=False)
        tv.page.wait_for_function("() => said[said.indexOf('near: Paused') + 1] === 'hush'")
