"""The first release's server, from git, to measure beside this one."""

from pathlib import Path

from tests.promises.release import unpack
from tests.support.server import COMMAND


def released_command(scratch: Path) -> tuple[str, ...]:
    """It serves no page, which a benchmark's sockets do not need."""
    source = unpack(scratch).folder / "src"
    page = source / "seethrough" / "web" / "page"
    page.mkdir()
    (page / "index.html").touch()
    return "env", f"PYTHONPATH={source}", *COMMAND
