"""Getting into a room and staying in it."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.games.invisible.browser.invisible import win


def test_the_qr_code_and_the_copied_link_lead_to_the_room_over_plain_http(party):
    ana = party.host("Ana")
    assert not ana.page.evaluate("isSecureContext")
    ana.page.wait_for_function("document.querySelector('img.qr').naturalWidth > 0")
    picture = ana.page.get_by_role("img", name="QR code").screenshot()
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text == ana.page.url

    link = ana.page.url
    with ana.catches("Copied"):
        ana.press("Copy link")
    ana.page.goto(party.url)
    ana.page.get_by_label("Got a room code?").press("ControlOrMeta+v")
    expect(ana.page.get_by_label("Got a room code?")).to_have_value(link)
    ana.press("Go")
    ana.sees("1 player")


def test_a_code_works_in_any_case_and_an_unknown_one_gets_a_message(party):
    party.host("Ana")
    ben = party.guest("Ben")
    ben.page.goto(f"{party.url}/r/NOPE")
    ben.sees("There is no room with that code")
    ben.page.get_by_label("Got a room code?").fill(party.room_path[3:].lower())
    ben.press("Go")
    expect(ben.button("Join")).to_be_visible()


def test_an_empty_or_taken_name_gets_a_message_and_the_form_still_works(party):
    ben = party.guest("Ben")
    ben.page.goto(party.url)
    ben.press("Play Invisible")
    ben.sees("Type your name first")

    ana = party.host("Ana")
    ben.page.goto(party.url + party.room_path)
    for name, problem in [("  ", "Type your name"), ("ANA", "has that name"), ("x" * 21, "long")]:
        ben.type_name(name)
        ben.press("Join")
        ben.sees(problem)
    ben.type_name()
    ben.press("Join")
    ana.sees("2 players")


def test_a_name_stays_text(party):
    ana = party.host("<img src=x>{count}")
    ana.press("Start game")
    expect(ana.score_items).to_have_text(["<img src=x>{count} 0"])


def test_seats_and_scores_survive_a_reload_and_a_killed_server(party):
    ana, ben = party.host("Ana"), party.join("Ben")
    ana.press("Start game")
    win(ben)
    ben.page.reload()
    ben.sees_scores(Ana=0, Ben=1)

    party.server.kill()
    for guest in ana, ben:
        guest.sees("econnecting")
    party.server.start()
    for guest in ana, ben:
        expect(guest.page.get_by_text("econnecting")).to_have_count(0)
    expect(ben.page.get_by_role("heading", name="Paused")).to_have_count(0)
    win(ben)
    ana.sees_scores(Ana=0, Ben=2)
