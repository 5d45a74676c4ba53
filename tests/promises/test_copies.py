"""`seethrough backup` and `seethrough migrate` read what the release stored, and leave it alone."""

import shutil
import subprocess

from tests.promises import fixtures, showing
from tests.support.phone import Phones
from tests.support.server import COMMAND, Server

DUMP = fixtures.dump_file(1)


def seethrough(*arguments):
    done = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


async def assert_whole(copy, source):
    """It has every row, and a server opens it."""
    _, copied = copy.contents()
    _, originals = source.contents()
    assert {table: copied[table] for table in originals} == originals
    name = "imagine_over_with_many_endings"
    with Server(copy.data, *copy.options) as server:
        async with Phones(server) as phones:
            await showing.assert_whole(phones, {name: fixtures.shown(1)["rooms"][name]})


async def test_a_backup_is_whole_and_its_source_is_unchanged(storage, tmp_path):
    before = fixtures.fill(storage, DUMP).contents()
    said = seethrough("backup", tmp_path / "copy", "--data", storage.data, *storage.options)
    assert f"Rooms: {len(fixtures.shown(1)['rooms'])}." in said
    assert storage.contents() == before

    restored = fixtures.Sqlite(tmp_path / "restored")
    restored.data.mkdir()
    shutil.move(tmp_path / "copy", restored.data / fixtures.SQLITE_FILE)
    await assert_whole(restored, storage)


async def test_a_folder_moves_to_postgresql_whole_and_is_unchanged(database, tmp_path):
    source = fixtures.fill(fixtures.Sqlite(tmp_path / "data"), DUMP)
    before = source.contents()
    seethrough("migrate", "--data", source.data, "--database", database)
    assert source.contents() == before
    await assert_whole(fixtures.PostgreSql(tmp_path / "unused", database), source)


def test_the_release_accepts_the_fixture_as_its_own_in_either_database(released, storage, tmp_path):
    """So the tests' way of filling PostgreSQL is no invention."""
    before = fixtures.fill(storage, DUMP).contents()
    copy = fixtures.Sqlite(tmp_path)
    file = copy.data / fixtures.SQLITE_FILE
    released.run("-m", "seethrough", "backup", file, "--data", storage.data, *storage.options)
    assert copy.contents() == storage.contents() == before
