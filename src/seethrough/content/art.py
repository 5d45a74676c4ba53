"""Gathers a folder of SVG files into one sprite sheet, which a page loads in one request."""

import re
from functools import cache

from seethrough.content import FOLDER

ART = FOLDER / "art"

_ROOT = re.compile(r'<svg\b[^>]*\bviewBox="(?P<box>[^"]+)"[^>]*>(?P<drawing>.*)</svg>', re.DOTALL)
_LOCAL_ID = re.compile(r'(\bid="|\bhref="#|url\(#)')


def sheets() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in ART.iterdir() if folder.is_dir()))


@cache
def sprite_sheet(sheet: str) -> str:
    """Holds `art/invisible/things/hat.svg` as the symbol `invisible-things-hat`, and so on."""
    symbols = []
    for file in sorted((ART / sheet).rglob("*.svg")):
        name = "-".join(file.relative_to(ART).with_suffix("").parts)
        root = _ROOT.search(file.read_text(encoding="utf-8"))
        if root is None:
            raise ValueError(f"{file} has no <svg> element with a viewBox.")
        drawing = _LOCAL_ID.sub(rf"\g<1>{name}.", root["drawing"])
        symbols.append(f'<symbol id="{name}" viewBox="{root["box"]}">{drawing}</symbol>')
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(symbols)}</svg>'
