import pytest

from tests.support.cluster import Cluster
from tests.support.server import Server


@pytest.fixture
def server(tmp_path, database):
    with Server(tmp_path / "unused", "--database", database) as running:
        yield running


@pytest.fixture
def cluster(database):
    with Cluster(database) as running:
        yield running
