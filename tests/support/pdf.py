"""Reads a PDF back: its words, and which drawing lies where."""

import io
from typing import NamedTuple

from pypdf import PdfReader

MM = 72 / 25.4


class Drawn(NamedTuple):
    name: str
    x: float
    y: float
    """The drawing's middle, in millimetres from the page's top left."""


def pages(pdf):
    return PdfReader(io.BytesIO(pdf), strict=True).pages


def words(*some_pages):
    return " ".join(" ".join(page.extract_text() for page in some_pages).split())


def drawings(page):
    found, stack, matrix = [], [], (1, 0, 0, 1)
    # The pieces are never turned, so scale and shift are all that matter.
    for operands, operator in page.get_contents().operations:
        across, x, y, down = matrix
        if operator == b"q":
            stack.append(matrix)
        elif operator == b"Q":
            matrix = stack.pop()
        elif operator == b"cm":
            a, _, _, d, e, f = map(float, operands)
            matrix = (across * a, x + across * e, y + down * f, down * d)
        elif operator == b"Do":
            left, top, right, bottom = page["/Resources"]["/XObject"][operands[0]]["/BBox"]
            x, y = x + across * (left + right) / 2, y + down * (top + bottom) / 2
            name = operands[0].removeprefix("/FormXob.")
            found.append(Drawn(name, x / MM, (float(page.mediabox.height) - y) / MM))
    return found
