"""What the reader tells of a file, as codes and values that any language can word."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

from seethrough.i18n import DEFAULT_LANGUAGE, catalogue

Values: TypeAlias = dict[str, str | int]

_EXCERPT = 48


class ReadWarning(Struct, frozen=True):
    code: str
    values: Values


class Alternative(Struct, frozen=True):
    id: str
    sample: str
    """Some of the file as it would then read. Without one, the catalogue words the id."""


class Question(Struct, frozen=True):
    code: str
    values: Values
    chosen: str
    options: tuple[Alternative, ...]
    sure: bool = False
    """Nothing in the file speaks for another option, so the host need not look at it."""


class UnreadableError(Exception):
    def __init__(self, code: str, **values: str | int) -> None:
        super().__init__(code)
        self.warning = ReadWarning(code, values)

    def __str__(self) -> str:
        return in_english(f"refused.{self.warning.code}", self.warning.values)


class ReadWarnings:
    """Gathers the warnings and questions of one reading, and holds the host's answers."""

    def __init__(self, answers: Mapping[str, str] | None = None) -> None:
        self._answers = answers or {}
        self._warnings: dict[str, Values] = {}
        self.questions: dict[str, Question] = {}

    @property
    def gathered(self) -> tuple[ReadWarning, ...]:
        return tuple(ReadWarning(code, values) for code, values in self._warnings.items())

    def warn(self, code: str, text: str = "", row_number: int = 0) -> None:
        """One warning a kind, with a count and the first example, however long the file."""
        if code not in self._warnings:
            self._warnings[code] = {"count": 0, "text": excerpt(text), "line": row_number}
        self._warnings[code]["count"] = int(self._warnings[code]["count"]) + 1

    def answer_to(self, code: str) -> str | None:
        return self._answers.get(code)

    def ask(
        self,
        code: str,
        best: str,
        options: Mapping[str, str],
        text: str = "",
        *,
        sure: bool = False,
    ) -> str:
        """The host's answer if there is one, or else the best. `options` gives each a sample."""
        if len(options) < 2:
            return best
        chosen = self._answers[code] if self._answers.get(code) in options else best
        offered = tuple(Alternative(id_, excerpt(sample)) for id_, sample in options.items())
        question = Question(code, {"text": excerpt(text)}, chosen, offered, sure)
        self.questions.setdefault(code, question)
        return chosen

    def skips(self, code: str, text: str, *, best: bool, sure: bool = False) -> bool:
        """Asks whether a row that may not be an entry is left out."""
        options = {"skip": "", "keep": ""}
        return self.ask(code, "skip" if best else "keep", options, text, sure=sure) == "skip"


def excerpt(text: str) -> str:
    text = "".join(c for c in " ".join(text[: _EXCERPT * 4].split()) if c.isprintable())
    return text if len(text) <= _EXCERPT else f"{text[: _EXCERPT - 1]}…"


def in_english(key: str, values: Values | None = None) -> str:
    values = values or {}
    message = catalogue(DEFAULT_LANGUAGE)[key]
    if not isinstance(message, str):
        message = message["one" if values["count"] == 1 else "other"]
    return message.format_map({k: f"{v:,}" if isinstance(v, int) else v for k, v in values.items()})
