"""Keeps players' text from turning into a formula when a spreadsheet opens it."""

import re

_LIVE = re.compile(r"'*\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


def as_text(text: str) -> str:
    """Text that only looks guarded is guarded again, so that `unguarded` gives any text back."""
    return f"'{text}" if _LIVE.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIVE.match(cell) else cell
