import pytest
from hypothesis import settings

from tests.support.phone import Phones
from tests.support.postgres import Postgres, sql
from tests.support.server import Server

pytest_plugins = [
    "tests.browser.accessibility",
    "tests.browser.fixtures",
    "tests.browser.other_browsers",
]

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


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def database(postgres):
    """The URL of an empty PostgreSQL database."""
    url = postgres.new_database()
    yield url
    postgres.start()
    sql(postgres.url(), f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")
