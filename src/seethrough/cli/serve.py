"""`seethrough serve`: runs the server until Ctrl-C."""

import asyncio
import contextlib
import logging
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from seethrough.cli.pack import open_pack
from seethrough.cli.welcome import welcome, welcome_behind_proxy
from seethrough.content.enigmas import Pack
from seethrough.store.contract import StoreError
from seethrough.store.sqlite import SqliteStore
from seethrough.web import addresses
from seethrough.web.public_url import PublicUrl
from seethrough.web.server import CannotServeError, serving

DEFAULT_DATA = platformdirs.user_data_path("seethrough", appauthor=False)


def serve(
    *,
    host: Annotated[str, typer.Option(help="The address to listen at.")] = "0.0.0.0",  # noqa: S104
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    data: Annotated[Path, typer.Option(help="The folder that keeps the rooms.")] = DEFAULT_DATA,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where players find the game, behind a proxy or tunnel."),
    ] = None,
    pack: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A word list to offer to every room. May be repeated."),
    ] = None,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the browser.")] = False,
) -> None:
    """Serve the games to this network."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    packs = [open_pack(file) for file in pack or ()]
    try:
        public = None if public_url is None else _read_public_url(public_url)
        with asyncio.Runner(loop_factory=_fastest_loop()) as runner:
            runner.run(_serve(host, port, data, public, packs, open_browser=open_browser))
    except (StoreError, CannotServeError) as error:
        typer.secho(str(error), fg="red", err=True)
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        pass
    typer.echo("\nStopped. Rooms and scores are saved.")


def _read_public_url(text: str) -> PublicUrl:
    try:
        return PublicUrl.read(text)
    except ValueError as problem:
        example = "`--public-url https://example.org/games/party/`"
        raise CannotServeError(f"The public URL {problem}. Write it like {example}.") from None


def _fastest_loop() -> Callable[[], asyncio.AbstractEventLoop] | None:
    if sys.platform == "win32":
        return None
    import uvloop  # noqa: PLC0415 - it does not exist on Windows

    return uvloop.new_event_loop


async def _serve(
    host: str,
    port: int,
    data: Path,
    public_url: PublicUrl | None,
    packs: list[Pack],
    *,
    open_browser: bool,
) -> None:
    stop = asyncio.Event()
    # Windows has no signal handlers here. Ctrl-C cancels this task instead.
    with contextlib.suppress(NotImplementedError):
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    store = SqliteStore(data)
    try:
        async with serving(store, host, port, public_url, packs) as bound:
            own = addresses.own_url(host, bound)
            if public_url:
                welcome_behind_proxy(own, str(public_url))
            else:
                welcome(own, addresses.shared_urls(host, bound))
            if open_browser:
                threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()
            await stop.wait()
    finally:
        await store.close()
