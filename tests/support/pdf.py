"""Makes PDFs and reads them back: their words, each letter's size and place, and their look."""

import io
import math
import os
import sys
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import pypdfium2
import pytest
import resvg_py
import typst
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader
from pypdfium2 import raw

from seethrough.pictures.enigmas import Enigma, Pack
from seethrough.printing import Order, make

MM = 72 / 25.4
PIXELS_A_MM = 5


class Letter(NamedTuple):
    text: str
    points: float
    """Its size on the paper, after any scaling."""
    left: float
    top: float
    right: float
    bottom: float
    """Its ink, in millimetres from the page's top left."""


@cache
def box(game, paper="a4", language="en"):
    return make(Order(game, paper, language))


def with_pack(*answers, clue="Ours"):
    pack = Pack("Test", tuple(Enigma(answer, clue) for answer in answers))
    return make(Order("imagine", pack=pack))


def need_font(family):
    """Without this font on the system the test skips, or in CI fails."""
    if family not in typst.Fonts(include_embedded_fonts=False).families():
        give_up = pytest.fail if os.environ.get("SEETHROUGH_REQUIRE_PROGRAMS") else pytest.skip
        give_up(f"The font {family} is not installed. .ci/install-programs installs it.")


def hide_system_fonts(tmp_path, monkeypatch):
    """From this process and any that it starts. Only where fontconfig lists the fonts."""
    if sys.platform != "linux":
        pytest.skip("This system's fonts cannot be hidden.")
    (tmp_path / "fonts.conf").write_text(f"<fontconfig><dir>{tmp_path}</dir></fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))


def pages(pdf):
    return PdfReader(io.BytesIO(pdf), strict=True).pages


def words(*some_pages):
    return " ".join(" ".join(page.extract_text() for page in some_pages).split())


def letters(pdf, index):
    found = []
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        text, height, matrix = page.get_textpage(), page.get_height(), raw.FS_MATRIX()
        for n in range(text.count_chars()):
            letter = chr(raw.FPDFText_GetUnicode(text, n))
            if letter.isspace() or letter == "\u200b":
                continue
            raw.FPDFText_GetMatrix(text, n, matrix)
            points = raw.FPDFText_GetFontSize(text, n) * math.hypot(matrix.c, matrix.d)
            left, bottom, right, top = text.get_charbox(n)
            ink = (left, height - top, right, height - bottom)
            found.append(Letter(letter, points, *(edge / MM for edge in ink)))
    return found


def glyph_runs(page):
    """The glyphs of each run of text, from the left. Glyph 0 is a font's empty box."""
    runs = []
    for operands, operator in page.get_contents().operations:
        if operator == b"BT":
            runs.append([])
        elif operator in (b"Tj", b"TJ"):
            for string in operands[0] if operator == b"TJ" else operands:
                codes = getattr(string, "original_bytes", b"")
                runs[-1] += [int.from_bytes(codes[n : n + 2]) for n in range(0, len(codes), 2)]
    return runs


def cut_lines(pdf, index):
    """Where the marks round a sheet say to cut, in millimetres: across, and down."""
    across, down = set(), set()
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            left, bottom, right, top = (edge / MM for edge in path.get_bounds())
            thin, long = sorted((right - left, top - bottom))
            if thin < 0.3 and 4 <= long < 4.3:
                if top - bottom == long:
                    across.add(round((left + right) / 2, 2))
                else:
                    down.add(round(page.get_height() / MM - (top + bottom) / 2, 2))
    return sorted(across), sorted(down)


def cells(pdf, index):
    """What the marks cut a sheet into: each piece's left, top, right and bottom."""
    across, down = cut_lines(pdf, index)
    return [
        (left, top, right, bottom)
        for top, bottom in pairwise(down)
        for left, right in pairwise(across)
    ]


def rendered(pdf, index):
    with pypdfium2.PdfDocument(pdf) as document:
        # A hair under, or the size is rounded up and the page stretched by a pixel.
        return document[index].render(scale=0.99999 * PIXELS_A_MM / MM).to_pil().convert("RGB")


def cut_out(sheet, cell, margin=0):
    left, top, right, bottom = cell
    edges = (left + margin, top + margin, right - margin, bottom - margin)
    exact = [edge * PIXELS_A_MM for edge in edges]
    return sheet.resize((round(exact[2] - exact[0]), round(exact[3] - exact[1])), box=exact)


@cache
def on_screen(file, width):
    png = resvg_py.svg_to_bytes(svg_path=str(file), width=width)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def look_alike(paper, screen):
    """Two renderers differ along edges, but not over an area."""
    flat = Image.alpha_composite(Image.new("RGBA", screen.size, "white"), screen.convert("RGBA"))
    apart = ImageChops.difference(paper, flat.convert("RGB").resize(paper.size)).convert("L")
    unlike = apart.point(lambda level: 255 * (level >= 40))
    return unlike.filter(ImageFilter.BoxBlur(2)).getextrema()[1] < 255
