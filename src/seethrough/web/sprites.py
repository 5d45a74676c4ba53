"""Gathers a folder of SVG files into one sprite sheet, which a page loads in one request."""

import re
from functools import cache
from pathlib import Path

from seethrough import pictures
from seethrough.games.registry import GAMES, folder_of

SHEETS = {
    "brand": Path(__file__).parent / "art",
    "reactions": Path(__file__).parent / "reactions",
    "pictures": pictures.ART,
    **{name: folder_of(name) / "art" for name in GAMES},
}

_ROOT = re.compile(r'<svg\b[^>]*\bviewBox="(?P<box>[^"]+)"[^>]*>(?P<drawing>.*)</svg>', re.DOTALL)
_LOCAL_ID = re.compile(r'(\bid="|\bhref="#|url\(#)')


@cache
def sprite_sheet(sheet: str) -> str:
    """Holds a sheet's `things/hat.svg` as the symbol `<sheet>-things-hat`, and so on."""
    symbols = []
    # Files of one name, such as a thing and its token, are alike, and compress well side by side.
    files = sorted(SHEETS[sheet].rglob("*.svg"), key=lambda file: (file.name, file))
    for number, file in enumerate(files):
        name = "-".join((sheet, *file.relative_to(SHEETS[sheet]).with_suffix("").parts))
        root = _ROOT.search(file.read_text(encoding="utf-8"))
        if root is None:
            raise ValueError(f"{file} has no <svg> element with a viewBox.")
        drawing = _LOCAL_ID.sub(rf"\g<1>{sheet}{number}.", root["drawing"]).replace(">\n<", "><")
        symbols.append(f'<symbol id="{name}" viewBox="{root["box"]}">{drawing}</symbol>')
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(symbols)}</svg>'
