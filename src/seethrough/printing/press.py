"""Runs Typst. Everything reaches a template as JSON, so no text is ever read as markup."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar, cast

import msgspec
import typst

from seethrough.i18n import DEFAULT_LANGUAGE, catalogue
from seethrough.kernel.paper import Lettering
from seethrough.printing import FONTS, Order, lettering

T = TypeVar("T")

_TEMPLATES = Path(__file__).parent / "templates"
_ROOT = _TEMPLATES.parent.parent
"""A template can read the package's own files, and no others."""
_QUESTIONS_AT_ONCE = 200


class Press:
    """The `Typesetter` that a game is given."""

    def __init__(self, order: Order, template: Path, progress: Callable[[float], None]) -> None:
        self.language = order.language
        self._template = template
        self._progress = progress
        self._done = 0.0
        self._words = catalogue(DEFAULT_LANGUAGE) | catalogue(order.language)
        self._order = {
            "game": order.game,
            "paper": order.paper,
            "language": order.language,
            "words": self._words,
        }
        fonts = typst.Fonts(include_embedded_fonts=False, font_paths=[FONTS])
        self._compiler = typst.Compiler(root=_ROOT, font_paths=fonts)
        self._fonts = fonts

    def say(self, key: str, **blanks: object) -> str:
        return str(self._words[key]).format(**blanks)

    def letter(self, texts: Iterable[str]) -> dict[str, Lettering]:
        fonts = _TEMPLATES / "fonts.typ"
        # Beside our own fonts, a face without serifs looks least out of place.
        families = sorted(self._fonts.families(), key=lambda name: ("Sans" not in name, name))

        def find_sources(letters: Sequence[str]) -> list[lettering.Source]:
            return self._ask(fonts, "source", letters, lettering.Source, 0.03)

        def find_families(needs: Sequence[str]) -> list[str]:
            questions = [(characters, families) for characters in needs]
            return self._ask(fonts, "family-with", questions, str, 0.03)

        return lettering.prepare(texts, find_sources, find_families)

    def measure(self, function: str, questions: Sequence[object], answer: type[T]) -> list[T]:
        return self._ask(self._template, function, questions, answer, 0.35)

    def set_pages(self, contents: object, pages: object) -> bytes:
        inputs = self._inputs(self._template, contents=contents, pages=pages)
        pdf = self._compiler.compile(_TEMPLATES / "box.typ", sys_inputs=inputs, pdf_tags=False)
        return cast(bytes, pdf)

    def batches(self, work: Sequence[T], at_once: int, share: float) -> Iterator[Sequence[T]]:
        """Tells of progress after each batch. All of them are this share of what is left to do."""
        before = self._done
        for first in range(0, len(work), at_once):
            yield work[first : first + at_once]
            self._done = before + (1 - before) * share * min(1, (first + at_once) / len(work))
            self._progress(self._done)

    def _ask(
        self,
        template: Path,
        function: str,
        questions: Sequence[object],
        answer: type[T],
        share: float,
    ) -> list[T]:
        answers: list[T] = []
        for batch in self.batches(questions, _QUESTIONS_AT_ONCE, share):
            found = typst.query(
                _TEMPLATES / "measure.typ",
                "<answers>",
                field="value",
                one=True,
                root=_ROOT,
                font_paths=self._fonts,
                sys_inputs=self._inputs(template, function=function, questions=batch),
            )
            # Typst forgets old work only when it compiles. Queries alone would pile it up.
            self._compiler.compile(b"")
            answers.extend(msgspec.convert(each, answer) for each in msgspec.json.decode(found))
        return answers

    def _inputs(self, template: Path, **job: object) -> dict[str, str]:
        job["template"] = f"/{template.relative_to(_ROOT).as_posix()}"
        return {
            "order": msgspec.json.encode(self._order).decode(),
            "job": msgspec.json.encode(job).decode(),
        }
