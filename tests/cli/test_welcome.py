"""What the terminal shows once the server is up."""

import io

import zxingcpp
from PIL import Image, ImageOps

from seethrough.cli.welcome import welcome
from tests.support.server import Server

OWN, LAN, OTHER = "http://localhost:8000/", "http://192.168.1.20:8000/", "http://10.0.0.5:8000/"


def scan(screen):
    """Reads the codes on a screen of light blocks on black, as a camera would."""
    lines = [line for line in screen.splitlines() if set(line) & set("█▀▄")]
    image = Image.new("L", (max(map(len, lines), default=1), 2 * len(lines) + 1))
    for y, line in enumerate(lines):
        for x, block in enumerate(line):
            image.putpixel((x, 2 * y), 255 * (block in "█▀"))
            image.putpixel((x, 2 * y + 1), 255 * (block in "█▄"))
    photo = ImageOps.scale(ImageOps.expand(image, 4), 8, Image.Resampling.NEAREST)
    return [code.text for code in zxingcpp.read_barcodes(photo)]


def test_the_welcome_shows_the_lan_address_and_a_code_that_opens_it(capsys):
    welcome(OWN, [LAN, OTHER])
    screen = capsys.readouterr().out
    assert scan(screen) == [LAN]
    assert screen.index(LAN) < screen.index(OTHER)
    assert "localhost" not in screen


def test_a_public_url_takes_the_place_of_the_lan_address(tmp_path):
    with Server(tmp_path, "--public-url", "https://party.test/games") as server:
        assert scan(server.welcome) == ["https://party.test/games/"]
        assert "open https://party.test/games/" in server.welcome
        assert server.url in server.welcome


def test_with_no_network_it_says_that_phones_cannot_join(capsys):
    welcome(OWN, [])
    screen = capsys.readouterr().out
    assert OWN in screen
    assert "Only this computer" in screen
    assert scan(screen) == []


def test_a_terminal_without_blocks_still_gets_the_address(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr("sys.stdout", terminal)
    welcome(OWN, [LAN])
    assert LAN.encode() in terminal.buffer.getvalue()
