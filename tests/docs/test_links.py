"""The manual's links lead somewhere, no page is cut off, and the files that it names exist."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
FOLDERS = ("src/", "client/", "tests/", "tools/", "benchmarks/", "deploy/")
BUILT = (
    "client/node_modules",
    "client/protocol.gen.ts",
    "src/seethrough/printing/fonts",
    "src/seethrough/web/page/",
)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@cache
def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def spans(page):
    return [span for block in blocks(page) for span in block.children or ()]


def anchors(page):
    """As GitHub makes them. A heading that repeats gets -1, -2 and so on."""
    slugs = Counter()
    for place, block in enumerate(blocks(page)):
        if block.type == "heading_open":
            title = "".join(span.content for span in blocks(page)[place + 1].children)
            slugs[re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")] += 1
    return {f"{slug}-{n}" if n else slug for slug, count in slugs.items() for n in range(count)}


def links(page):
    """Each relative link or image: as it is written, its file and its anchor."""
    for span in spans(page):
        if written := span.attrGet("href") or span.attrGet("src"):
            url = urlsplit(written)
            if not (url.scheme or url.netloc):
                file = (page.parent / unquote(url.path)).resolve() if url.path else page
                yield written, file, unquote(url.fragment)


def broken_links(page):
    return [
        written
        for written, file, anchor in links(page)
        if not file.exists() or (anchor and file.suffix == ".md" and anchor not in anchors(file))
    ]


def missing_paths(page):
    """A part in angle brackets, as in `client/games/<name>/`, stands for any name."""
    code = [span.content for span in spans(page) if span.type == "code_inline"]
    paths = [text.split()[0] for text in code if text.startswith(FOLDERS)]
    return [
        path
        for path in paths
        if not path.startswith(BUILT) and not any(ROOT.glob(re.sub(r"<\w+>", "*", path)))
    ]


@each_page
def test_every_link_and_anchor_resolves(page):
    assert broken_links(page) == []


@each_page
def test_every_path_that_is_named_exists(page):
    assert missing_paths(page) == []


def test_every_page_can_be_reached_from_the_readme():
    reached, waiting = set(), {ROOT / "README.md"}
    while waiting:
        page = waiting.pop()
        reached.add(page)
        waiting |= {file for _, file, _ in links(page) if file in PAGES} - reached
    assert set(PAGES) - reached == set()


def test_faults_are_found_in_prose_and_in_tables(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A `good` title!\n\n## Twice\n\n## Twice\n\n"
        "[a](#a-good-title) [b](page.md#twice-1) [c](#twice-2) ![d](gone.png)\n"
        "[e](https://example.org/gone) `tests/<any>/test_links.py` `tools/gone.py --flag`\n\n"
        "| Table |\n|---|\n| [f](gone.md) `client/gone/` |\n",
        encoding="utf-8",
    )
    assert broken_links(page) == ["#twice-2", "gone.png", "gone.md"]
    assert missing_paths(page) == ["tools/gone.py", "client/gone/"]
