"""`seethrough print`: writes a game's box as a PDF."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from seethrough.cli.pack import open_pack
from seethrough.i18n import DEFAULT_LANGUAGE, LANGUAGES, catalogue
from seethrough.printing import FONTS, Game, Order, Paper, Unprintable, make


def print_game(
    game: Annotated[Game, typer.Argument(case_sensitive=False, help="The game to print.")],
    *,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The PDF to write.", show_default="GAME.pdf"),
    ] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The paper's size.")] = "a4",
    language: Annotated[str, typer.Option(help="The language's code.")] = DEFAULT_LANGUAGE,
    pack: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A word list for Imagine's enigma cards.")
    ] = None,
) -> None:
    """Make a PDF of a game's cards, tokens and rules, to print and cut out."""
    if language not in LANGUAGES:
        _fail(f"There is no language `{language}`. Choose from: {', '.join(LANGUAGES)}.")
    if pack and game != "imagine":
        _fail("Only Imagine has enigmas. Leave out `--pack`, or print `imagine`.")
    if not FONTS.exists():
        _fail("The fonts come with the page, which has not been built. Run `make run` first.")
    printed = make(Order(game, paper, language, open_pack(pack) if pack else None))
    if isinstance(printed, Unprintable):
        _fail(_explained(printed))
    output = output or Path(f"{game}.pdf")
    try:
        output.write_bytes(printed.pdf)
    except OSError as error:
        _fail(f"Cannot write {output}: {error.strerror}. Give `-o` another file.")
    if printed.without_emoji:
        typer.echo(f"Entries printed without their emoji: {printed.without_emoji}.", err=True)
    typer.echo(f"Wrote {output}: {printed.pages} pages. Page 2 says how to print them.")


def _explained(problem: Unprintable) -> str:
    words = catalogue(DEFAULT_LANGUAGE)
    message = str(words[f"print.problem.{problem.code}"])
    if problem.count > 1:
        message += f" {words['print.problem.count']}"
    return message.format(entry=problem.entry, letter=problem.letter, count=problem.count)


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
