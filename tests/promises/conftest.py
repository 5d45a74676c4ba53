import pytest

from tests.promises import release
from tests.promises.fixtures import PostgreSql, Sqlite

pytest.register_assert_rewrite("tests.promises.players", "tests.promises.showing")


@pytest.fixture(params=["sqlite", "postgresql"])
def storage(request, tmp_path):
    """An empty place for rooms, of each kind in turn."""
    if request.param == "sqlite":
        return Sqlite(tmp_path / "data")
    return PostgreSql(tmp_path / "data", request.getfixturevalue("database"))


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    return release.unpack(tmp_path_factory.mktemp("released"))
