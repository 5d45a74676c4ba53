"""`seethrough pack`: looks into a deck of enigmas."""

from typing import Annotated

import msgspec
import typer

from seethrough.content.enigmas import built_in

app = typer.Typer(help="Work with decks of enigmas.", no_args_is_help=True)


@app.command()
def check(*, as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """List the built-in enigmas."""
    enigmas = list(built_in().values())
    if as_json:
        typer.echo(msgspec.json.encode({"enigmas": enigmas, "warnings": []}))
        return
    for enigma in enigmas:
        also = f" (or {', '.join(enigma.also)})" if enigma.also else ""
        typer.echo(f"{enigma.clue}: {enigma.answer}{also}")
    typer.echo(f"{len(enigmas)} enigmas.")
