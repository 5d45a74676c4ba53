"""`seethrough print`: writes a game's box as a PDF."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NoReturn, TypeAlias

import typer

from seethrough.cli.pack import open_pack
from seethrough.games.registry import GAMES
from seethrough.i18n import DEFAULT_LANGUAGE, LANGUAGES, catalogue
from seethrough.kernel.paper import Paper, Unprintable
from seethrough.pictures.enigmas import Packs
from seethrough.printing import FONTS, Order, PaperSize, make

# Typer lists a Literal's values in the help, and refuses any other.
if TYPE_CHECKING:
    _GameName: TypeAlias = str
else:
    _GameName = Literal[tuple(GAMES)]


def print_game(
    game: Annotated[_GameName, typer.Argument(case_sensitive=False, help="The game to print.")],
    *,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The PDF to write.", show_default="GAME.pdf"),
    ] = None,
    paper: Annotated[
        PaperSize, typer.Option(case_sensitive=False, help="The paper's size.")
    ] = "a4",
    language: Annotated[str, typer.Option(help="The language's code.")] = DEFAULT_LANGUAGE,
    pack: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A word list, for a game with enigma cards.")
    ] = None,
) -> None:
    """Make a PDF of a game's cards, tokens and rules, to print and cut out."""
    if language not in LANGUAGES:
        _fail(f"There is no language `{language}`. Choose from: {', '.join(LANGUAGES)}.")
    if not GAMES[game].offer(Paper):
        others = ", ".join(name for name, other in GAMES.items() if other.offer(Paper))
        _fail(f"`{game}` has no paper edition. Choose from: {others}.")
    if pack and not GAMES[game].offer(Packs):
        _fail(f"`{game}` has no enigmas. Leave out `--pack`.")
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
