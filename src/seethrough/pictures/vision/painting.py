"""Paints a picture for the model, which sees only a small square."""

import io

import resvg_py
from PIL import Image

_FINENESS = 4
_MARGIN = 1.12


def painted(svg: str, side: int) -> Image.Image:
    """Closes in on the cards, as a person's eye would."""
    png = resvg_py.svg_to_bytes(svg_string=svg, width=side * _FINENESS, skip_system_fonts=True)
    cards = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
    cards = cards.crop(cards.getbbox())
    across = round(max(cards.size) * _MARGIN)
    paper = Image.new("RGB", (across, across), "white")
    paper.paste(cards, ((across - cards.width) // 2, (across - cards.height) // 2), cards)
    return paper.resize((side, side), Image.Resampling.BICUBIC)
