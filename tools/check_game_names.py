"""Fails if a game is named outside its own folders, the two registries and the public API."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from seethrough.games.registry import GAMES

ROOT = Path(__file__).parent.parent
_SOURCE = ("src/seethrough", "client")
_MAY_NAME_ANY = (
    "src/seethrough/api/",
    "src/seethrough/games/registry.py",
    "client/games/registry.ts",
)
_NOT_OURS = (
    "client/node_modules/",
    "client/protocol.gen.ts",
    "src/seethrough/web/page/",
    "src/seethrough/word_filter/lists/",
)
# Enigmas, scenes and word lists are left out, since they may use any word of the language.
_CODE_AND_TEXT = (".py", ".ts", ".tsx", ".css", ".html", ".json", ".typ")


def mentions(root: Path) -> Iterator[str]:
    files = (file for folder in _SOURCE for file in (root / folder).rglob("*"))
    for file in sorted(file for file in files if file.is_file()):
        path = file.relative_to(root).as_posix()
        others = [name for name in GAMES if f"/games/{name}/" not in path]
        if path.startswith(_MAY_NAME_ANY + _NOT_OURS) or not others:
            continue
        named = re.compile("|".join(others), re.IGNORECASE)
        if named.search(path) and "__pycache__" not in path:
            yield f"{path}: in its name"
        text = file.read_text(encoding="utf-8") if file.suffix in _CODE_AND_TEXT else ""
        for number, line in enumerate(text.splitlines(), start=1):
            if named.search(line):
                yield f"{path}:{number}: {line.strip()}"


if __name__ == "__main__":
    if found := list(mentions(ROOT)):
        sys.exit("\n".join([*found, "Have the game declare this, in its own folder."]))
