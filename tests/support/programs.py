"""Programs that only some tests need, and that a machine may lack."""

import os
import shutil

import pytest


def program(*names):
    """The path of the first that is installed. With none the test skips, or in CI fails."""
    # Debian keeps servers in a folder that is only on root's PATH.
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    if found := next(filter(None, (shutil.which(name, path=path) for name in names)), None):
        return found
    give_up = pytest.fail if os.environ.get("SEETHROUGH_REQUIRE_PROGRAMS") else pytest.skip
    return give_up(f"{names[0]} is not installed. DEVELOPERS.md says where to get it.")
