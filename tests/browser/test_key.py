"""A host's key, saved in one browser and opened in others at another address."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.legibility import NARROW
from tests.browser.party import saved
from tests.browser.test_closed_room import let_the_room_expire
from tests.browser.test_packs import box
from tests.games.imagine.browser.imagine import begin_turn, guess
from tests.pictures.browser.table import lay, sees_piece


def paste(guest, text):
    guest.page.get_by_label("Or paste its link").fill(text)
    guest.press("Continue")


def room_button(guest, code):
    return guest.page.get_by_role("button", name=code)


def sees_in_the_report(guest, word):
    guest.press("Report")
    expect(guest.page.get_by_role("list", name="By word")).to_contain_text(word)


def test_a_key_opens_pack_room_and_report_elsewhere_and_loses_nothing(party, read, audit):
    laptop = party.host("Ana", "Imagine", size=NARROW)
    code, ben = party.room_path.removeprefix("/r/"), party.join("Ben")
    addresses = []
    laptop.page.on("request", lambda request: addresses.append(request.url))
    laptop.press("Add your own words")
    box(laptop, "Paste or type a list").fill("zebra\nquince\nwalrus\nigloo")
    laptop.press("Read the list")
    box(laptop, "Name of the pack").fill("Unit 4")
    laptop.press("Save and use")
    laptop.button("Get my key").scroll_into_view_if_needed()
    read(laptop, "Get my key")
    laptop.press("Get my key")
    file = saved(laptop, "Save key file").path()
    assert "#key" not in laptop.page.content()
    laptop.press("Show link and QR code")
    link = laptop.page.get_by_label("Your key’s link").input_value()
    picture = laptop.page.get_by_role("img", name="Your key as a QR code").screenshot()
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text == link
    read(laptop, "Hide link and QR code")
    audit(laptop, "Hide link and QR code")
    laptop.press("Close")
    expect(laptop.button("Get my key")).to_have_count(0)
    laptop.press("Start game")
    giver, answer, (guesser,) = begin_turn([laptop, ben])
    lay(giver, "fish")
    sees_piece(guesser, "fish")
    guess(guesser, answer)
    guesser.sees(answer)
    laptop.end_game()
    for guest, keys in (laptop, 1), (ben, 0):
        guest.press("Menu")
        expect(guest.button("Leave room")).to_be_visible()
        expect(guest.button("My key")).to_have_count(keys)

    # A fresh browser, at another address, with the file.
    phone, elsewhere = party.guest("Ana", size=NARROW), f"{party.server.url}/"
    assert not link.startswith(elsewhere)
    phone.page.on("request", lambda request: addresses.append(request.url))
    phone.page.goto(elsewhere)
    phone.press("Open my key")
    paste(phone, link[:-7])
    phone.sees("cut short or mistyped")
    paste(phone, f"http://other.test/#key={'0123456789abcdef' * 2}-aad2")
    phone.sees("from another server")
    read(phone, "Choose the key file")
    audit(phone, "Choose the key file")
    phone.page.get_by_label("Choose the key file").set_input_files(file)
    phone.press("Use this key")
    phone.press("Unit 4")
    expect(box(phone, "Answer 3")).to_have_value("walrus")
    phone.press("Close")
    phone.page.get_by_label("Room code").fill(link)
    phone.page.keyboard.press("Enter")
    phone.sees("already open")
    phone.press("Close")
    room_button(phone, code).click()
    sees_in_the_report(phone, answer)
    laptop.sees("on another device")
    laptop.press("Play here")
    phone.sees("on another device")

    # A browser with a seat of its own follows the link, which asks first.
    ben.page.goto(link)
    ben.sees("Use this key here?")
    assert ben.page.url == f"{party.url}/"
    ben.press("Cancel")
    expect(ben.button("Unit 4")).to_have_count(0)
    ben.page.goto(link)
    ben.sees("are kept apart")
    assert ben.page.url == f"{party.url}/"
    read(ben, "Use this key")
    ben.press("Use this key")
    ben.sees("Also in this browser")
    read(ben, "Switch to these")
    for button in "My key", "Forget the key on this device", "Forget the key":
        ben.press(button)
    room_button(ben, code).click()
    expect(ben.button("Past games")).to_be_visible()
    secret = link.partition("#key=")[2].partition("-")[0]
    assert secret not in ben.page.evaluate("JSON.stringify(localStorage)")

    for guest in laptop, phone, ben:
        guest.page.goto("about:blank")
    let_the_room_expire(party.server)
    phone.page.goto(elsewhere)
    expect(room_button(phone, code)).to_contain_text("closed")
    room_button(phone, code).click()
    sees_in_the_report(phone, answer)
    assert secret not in "".join(addresses).lower() + party.server.errors()
