"""The options that several commands share, and the way that any of them fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeAlias

import platformdirs
import typer

DEFAULT_DATA = platformdirs.user_data_path("seethrough", appauthor=False)

Data: TypeAlias = Annotated[
    Path, typer.Option(envvar="SEETHROUGH_DATA", help="The folder that keeps the rooms.")
]
Database: TypeAlias = Annotated[
    str | None,
    typer.Option(
        metavar="URL", envvar="SEETHROUGH_DATABASE", help="PostgreSQL, in place of the folder."
    ),
]


@contextmanager
def plain_errors(*kinds: type[Exception]) -> Iterator[None]:
    try:
        yield
    except kinds as error:
        typer.secho(str(error), fg="red", err=True)
        raise typer.Exit(1) from None
