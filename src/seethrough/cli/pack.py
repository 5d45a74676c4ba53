"""`seethrough pack`: shows how a word list reads. Other commands open packs through here."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, NoReturn

import msgspec
import typer

from seethrough.packs.limits import MAX_BYTES
from seethrough.packs.reader import Reading, read
from seethrough.packs.warnings import Question, UnreadableError, in_english
from seethrough.pictures.enigmas import Pack, built_in

app = typer.Typer(help="Work with packs of enigmas.", no_args_is_help=True)

_MARKING = {
    "language": "Language: {}.",
    "exact": "Judged exactly: accents, spelling and articles count.",
    "likely_language": "The language may be {0}. To say so, use `--language {0}`.",
}


@app.command()
def check(
    file: Annotated[
        Path | None, typer.Argument(help="A word list, in any usual format.", readable=False)
    ] = None,
    *,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    clue: Annotated[str, typer.Option(help="The clue for entries that have none.")] = "",
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="The language of the answers, such as fr.")
    ] = None,
    exact: Annotated[
        bool, typer.Option("--exact", help="Accents, spelling and articles count.")
    ] = False,
    answer: Annotated[
        list[str] | None,
        typer.Option(metavar="QUESTION=OPTION", help="Read it another way, as a warning offers."),
    ] = None,
) -> None:
    """List the enigmas in a file, or without one the built-in deck."""
    enigmas, warnings = tuple(built_in().values()), []
    marking: dict[str, object] = {}
    if file:
        reading = _read(file, dict(given.partition("=")[::2] for given in answer or ()))
        pack = _as_pack(reading, clue, language, exact=exact)
        enigmas, warnings = pack.enigmas, _warnings(reading)
        likely = None if language else reading.likely_language
        told = {"language": pack.language, "exact": pack.exact, "likely_language": likely}
        marking = {name: value for name, value in told.items() if value}
    if as_json:
        every_field = [msgspec.structs.asdict(enigma) for enigma in enigmas]
        typer.echo(msgspec.json.encode({"enigmas": every_field, "warnings": warnings} | marking))
        return
    for enigma in enigmas:
        also = f" (or {', '.join(enigma.also)})" if enigma.also else ""
        meaning = f" = {enigma.meaning}" if enigma.meaning else ""
        _say(f"{enigma.clue}: {enigma.answer}{also}{meaning}")
    _say(f"{len(enigmas)} enigma{'' if len(enigmas) == 1 else 's'}.")
    for name, value in marking.items():
        _say(_MARKING[name].format(value))
    for warning in warnings:
        _say(f"Warning: {warning}")


def open_pack(file: Path, language: str | None = None, *, exact: bool = False) -> Pack:
    """Prints any warnings, and ends the program if the file cannot be read."""
    reading = _read(file, {})
    for warning in _warnings(reading, offer=False):
        typer.secho(f"{file}: {warning}", fg="yellow", err=True)
    return _as_pack(reading, "", language, exact=exact)


def _as_pack(reading: Reading, clue: str, language: str | None, *, exact: bool) -> Pack:
    try:
        return reading.pack(clue, language, exact=exact)
    except UnreadableError as error:
        _fail(str(error))


def _read(file: Path, answers: Mapping[str, str]) -> Reading:
    try:
        with file.open("rb") as opened:
            reading = read(opened.read(MAX_BYTES + 1), file.name, answers)
    except OSError as error:
        _fail(f"Cannot open {file}: {error.strerror}. Check the path.")
    except UnreadableError as error:
        _fail(f"{file}: {error}")
    taken = {question.code: question.chosen for question in reading.questions}
    for code, option in answers.items():
        if taken.get(code) != option:
            _fail(f"{file} offers no `--answer {code}={option}`. Run without it to see the offers.")
    return reading


def _fail(message: str) -> NoReturn:
    typer.secho(message, fg="red", err=True)
    raise typer.Exit(1)


def _say(line: str) -> None:
    """A terminal that lacks a letter shows a question mark."""
    typer.echo(line.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))


def _warnings(reading: Reading, *, offer: bool = True) -> list[str]:
    warnings = [in_english(f"packs.warning.{w.code}", w.values) for w in reading.warnings]
    return warnings + [_asked(question, offer=offer) for question in reading.questions]


def _asked(question: Question, *, offer: bool) -> str:
    labels = {o.id: o.sample or in_english(f"packs.option.{o.id}") for o in question.options}
    asked = in_english(f"packs.question.{question.code}", question.values)
    taken = f"{asked} Taken as: {labels.pop(question.chosen)}."
    others = (f"`--answer {question.code}={id_}` ({label})" for id_, label in labels.items())
    return f"{taken} Otherwise use {' or '.join(others)}." if offer else taken
