import io
import json
import re
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageChops

from seethrough.games.invisible.cards import CHARACTERS, LOOSE_THINGS, PLACES, THINGS, TOKENS
from seethrough.room.events import AVATARS
from seethrough.web.sprites import SHEETS, sprite_sheet

LAYERS = [
    "room",
    "body-happy",
    "body-startled",
    *(f"{hand}-hand-{pose}" for hand in ("wand", "broom") for pose in ("holding", "open")),
]
PICTURES = [
    "invisible/back",
    *(f"invisible/things/{thing}" for thing in THINGS),
    *(f"invisible/tokens/{token}" for token in TOKENS),
    *(f"invisible/{character}/{layer}" for character in CHARACTERS for layer in LAYERS),
    *(f"brand/avatars/{number}" for number in range(AVATARS)),
    *(f"brand/avatars/bot-{level}" for level in ("easy", "medium", "hard")),
]


def source(picture):
    sheet, _, path = picture.partition("/")
    return (SHEETS[sheet] / f"{path}.svg").read_text(encoding="utf-8")


def render(svg):
    png = resvg_py.svg_to_bytes(svg_string=svg, width=150, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


@pytest.mark.parametrize("picture", PICTURES)
def test_a_picture_shows_something(picture):
    image = render(source(picture))
    assert sum(image.getchannel("A").histogram()[128:]) > 50
    assert len(image.getcolors(maxcolors=image.width * image.height)) > 2


def test_no_two_pictures_are_the_same_thing():
    pictures = [name for name in PICTURES if "/things/" in name or "/tokens/" in name]
    assert len({render(source(name)).tobytes() for name in pictures}) == 31


@pytest.mark.parametrize("picture", PICTURES)
def test_a_picture_looks_the_same_from_its_sprite_sheet(picture):
    _, _, width, height = re.search(r'viewBox="([^"]+)"', source(picture))[1].split()
    use = f'<use href="#{picture.replace("/", "-")}" width="{width}" height="{height}"/>'
    page = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f"<defs>{sprite_sheet(picture.split('/')[0])}</defs>{use}</svg>"
    )
    paper = Image.new("RGBA", render(source(picture)).size, "white")
    alone, shared = (Image.alpha_composite(paper, render(svg)) for svg in (source(picture), page))
    assert ImageChops.difference(alone, shared).convert("L").getextrema()[1] < 64


@pytest.mark.parametrize("sheet", [name for name in SHEETS if any(SHEETS[name].rglob("*.svg"))])
def test_a_sprite_sheet_has_unique_ids_and_no_dangling_references(sheet):
    elements = list(ElementTree.fromstring(sprite_sheet(sheet)).iter())
    ids = [element.get("id") for element in elements if element.get("id")]
    assert len(ids) == len(set(ids)) > 0
    for element in elements:
        for name, value in element.items():
            targets = [value] if name.endswith("href") else re.findall(r"url\((.*?)\)", value)
            assert all(target[0] == "#" and target[1:] in ids for target in targets), value


def test_the_layout_has_a_place_for_every_thing():
    layout = json.loads((SHEETS["invisible"] / "layout.json").read_text(encoding="utf-8"))
    assert sorted([*layout["worn"], *LOOSE_THINGS]) == sorted(THINGS)
    assert len({tuple(place) for place in layout["places"]}) == PLACES
