"""The first release's server, from git, to measure beside this one."""

from pathlib import Path

from tests.promises.release import unpack
from tests.support.server import COMMAND


def released_command(scratch: Path, *, with_page: bool = False) -> tuple[str, ...]:
    """Its page is built only when asked for, since a benchmark's sockets do not need one."""
    release = unpack(scratch, *(("client", "tools") if with_page else ()))
    source = release.folder / "src"
    if with_page:
        release.run("tools/build_page.py")
    else:
        page = source / "seethrough" / "web" / "page"
        page.mkdir()
        (page / "index.html").touch()
    return "env", f"PYTHONPATH={source}", *COMMAND
