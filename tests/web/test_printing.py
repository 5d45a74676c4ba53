"""The route that makes a PDF."""

import json
from dataclasses import replace

import aiohttp
import pytest

from seethrough.games.registry import GAMES
from seethrough.pictures.enigmas import Enigma, Pack
from seethrough.runtime.connection import device_id
from seethrough.runtime.pack_library import PackLibrary
from seethrough.store.sqlite import SqliteStore
from seethrough.web.server import Site, serving
from tests.support.pdf import hide_system_fonts, pages, words
from tests.support.phone import secret_of

PACKS = {"ours": ("Grandma’s hat 🎩", "the blue tent"), "far": ("月",)}


@pytest.fixture
async def http(tmp_path):
    store = SqliteStore(tmp_path)
    for id_, answers in PACKS.items():
        pack = Pack(id_, tuple(Enigma(answer, "Family") for answer in answers))
        await PackLibrary(store).put(device_id(secret_of("Ana")), id_, pack)
    async with (
        serving(store, Site(host="127.0.0.1", port=0)) as port,
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session,
    ):
        yield session
    await store.close()


def order(http, who=None, **wish):
    headers = {"Authorization": f"Bearer {secret_of(who)}"} if who else {}
    return http.post("/print", json=wish, headers=headers)


async def follow(response):
    """The shares of progress, the last line, and what comes after it."""
    shares = []
    while (line := json.loads(await response.content.readline()))["type"] == "progress":
        shares.append(line["share"])
    return shares, line, await response.content.read()


async def test_progress_comes_first_and_then_the_file(http):
    async with order(http, game="invisible", paper="letter", language="es") as response:
        assert response.headers["X-Accel-Buffering"] == "no"
        shares, last, pdf = await follow(response)
    assert (shares[0], shares[-1], sorted(shares)) == (0, 1, shares)
    assert len(shares) > 10
    assert last == {"type": "file", "bytes": len(pdf), "without_emoji": 0}
    assert "Las reglas" in words(pages(pdf)[0])


async def test_a_pack_is_printed_for_its_owner_only(http):
    async with order(http, "Ana", game="imagine", pack="ours") as response:
        _, last, pdf = await follow(response)
    assert last["without_emoji"] == 1
    assert "Grandma’s hat" in words(pages(pdf)[6])
    for who, status in (("Ben", 404), (None, 401)):
        async with order(http, who, game="imagine", pack="ours") as response:
            assert response.status == status


async def test_a_missing_letter_is_named_in_place_of_the_file(http, tmp_path, monkeypatch):
    hide_system_fonts(tmp_path, monkeypatch)
    async with order(http, "Ana", game="imagine", pack="far") as response:
        _, last, rest = await follow(response)
    assert (last["type"], last["letter"], last["entry"], rest) == ("unprintable", "月", "月", b"")


async def test_a_bad_order_is_refused(http):
    for wish in (
        {},
        {"game": "chess"},
        {"game": "imagine", "paper": "a0"},
        {"game": "imagine", "language": "xx"},
        {"game": "invisible", "pack": "ours"},
    ):
        async with order(http, "Ana", **wish) as response:
            assert (response.status, (await response.json())["code"]) == (400, "malformed")


async def test_a_game_without_paper_is_refused(http, monkeypatch):
    monkeypatch.setitem(GAMES, "imagine", replace(GAMES["imagine"], offers=()))
    async with order(http, game="imagine") as response:
        assert (response.status, (await response.json())["code"]) == (400, "no_paper")


async def test_people_who_leave_hold_up_nobody(http, caplog):
    for _ in range(2):
        async with order(http, game="invisible") as response:
            await response.content.readline()
            response.close()
    async with order(http, game="imagine") as response:
        assert (await follow(response))[1]["type"] == "file"
    assert caplog.text == ""
