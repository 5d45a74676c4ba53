import pytest
from hypothesis import settings

from tests.support.phone import Phones
from tests.support.server import Server

# Nothing here is timed, and a failure must come back on the next run.
settings.register_profile("steady", deadline=None, derandomize=True)
settings.load_profile("steady")


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
async def phones(server):
    async with Phones(server) as opened:
        yield opened
