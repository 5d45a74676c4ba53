"""What a room keeps, over real sockets: clips, past games, the CSV, and deleting it all."""

import asyncio
import csv
import io
import sqlite3
from contextlib import closing

import pytest

from seethrough.runtime.records import GAMES_WITH_CLIPS
from seethrough.store.sqlite import FILE_NAME
from tests.support.phone import PATIENCE, secret_of

FORMULA = "=cmd()"
LAID = [[1, "zigzag", [1200, 900, 45, 100, False, 0, 0, 0], None, None]]
MOVED = [[1, "zigzag", [300, 300, 0, 100, False, 0, 0, 0], None, None]]
LIFTED = [[1, [600, 600, 0, 100, False, 50, 10, 0]]]


def in_the_store(server, statement):
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database, database:
        return database.execute(statement).fetchall()


@pytest.fixture
async def room(phones):
    """Ana is giving, and has laid a card."""
    ana = await phones.host("Ana", "imagine")
    room = ana, await phones.join(ana.code, "Zoë"), await phones.join(ana.code, FORMULA)
    await ana.start(starter=1, unhurried=True, own_enigmas=True)
    await ana.see_scene("inventing")
    assert await ana.move("imagine.invent", answer="lightning", clue="Weather") is None
    assert await ana.move("imagine.arrange", picture=LAID, at=100) is None
    return room


async def finish(ana):
    """Zoë gets it, and the game ends. Returns the path of the turn's clip."""
    assert await ana.move("imagine.award", seats=[2]) is None
    assert await ana.ask("end", game_number=1) is None
    [turn] = (await ana.see_scene("gallery"))["turns"]
    return f"/r/{ana.code}/clips/{turn['round']}"


async def get(phones, path, status=200, by=None):
    headers = {"Authorization": f"Bearer {secret_of(by)}"} if by else {}
    async with phones.http.get(path, headers=headers) as response:
        assert response.status == status
        is_json = response.content_type == "application/json"
        return await (response.json() if is_json else response.read())


async def test_a_clip_holds_the_givers_frames_and_pictures_in_order(phones, room):
    ana, zoe, _ = room
    frame = {"type": "motion", "round": ana.game["round"], "at": 150, "poses": LIFTED}
    await zoe.socket.send_json(frame | {"at": 120})
    await zoe.expect("refused")
    await ana.socket.send_json(frame)
    await ana.move("imagine.arrange", picture=MOVED, at=200)
    assert (await get(phones, f"/r/{ana.code}/clips/1", 404))["code"] == "no_such_clip"
    assert (await get(phones, await finish(ana)))[:4] == [
        {"type": "picture", "at": 0, "picture": []},
        {"type": "picture", "at": 100, "picture": LAID},
        frame,
        {"type": "picture", "at": 200, "picture": MOVED},
    ]


async def test_a_restart_in_mid_turn_leaves_a_clip_from_there_on(server, phones, room):
    server.kill()
    server.start()
    ana, *_ = [await phones.visit(room[0].code, name) for name in ("Ana", "Zoë", FORMULA)]
    await ana.until(lambda view: not view["table"]["paused"])
    assert await ana.move("imagine.arrange", picture=MOVED, at=200) is None
    clip = await get(phones, await finish(ana))
    assert (clip[0]["picture"], clip[-1]["picture"]) == (LAID, MOVED)


@pytest.mark.parametrize("onward", ["start", "to_lobby"])
async def test_a_games_pictures_and_clips_stay_when_it_leaves_the_table(phones, room, onward):
    ana = room[0]
    game = f"/r/{ana.code}/games/1"
    await get(phones, f"{game}/gallery", 404)
    on_the_table = await finish(ana)
    gallery, clip = ana.game["scene"], await get(phones, on_the_table)
    assert await ana.ask(onward, game_number=1) is None
    await get(phones, on_the_table, 404)
    assert await get(phones, f"{game}/gallery") == gallery
    assert await get(phones, f"{game}/clips/1") == clip
    assert [game["pictures"] for game in await get(phones, f"/r/{ana.code}/history")] == [True]


async def test_only_the_latest_games_keep_their_clips(phones, room):
    ana = room[0]
    await finish(ana)
    for number in range(1, GAMES_WITH_CLIPS + 1):
        await get(phones, f"/r/{ana.code}/games/1/clips/1")
        assert await ana.ask("start", game_number=number) is None
        assert await ana.ask("end", game_number=number + 1) is None
    await get(phones, f"/r/{ana.code}/games/1/clips/1", 404)
    await get(phones, f"/r/{ana.code}/games/1/gallery")


async def test_a_turn_that_is_solved_in_mid_drag_keeps_the_picture_as_it_then_was(room):
    ana, zoe, _ = room
    frame = {"type": "motion", "round": ana.game["round"], "at": 150, "poses": LIFTED}
    await ana.socket.send_json(frame)
    await zoe.expect("motion")
    assert await zoe.move("imagine.guess", text="lightning") is None
    [piece] = (await zoe.see_scene("revealing"))["turn"]["picture"]
    assert piece[2] == LIFTED[0][1]


async def test_a_correction_updates_the_record_but_not_its_date(server, phones, room):
    ana, zoe, _ = room
    assert await get(phones, f"/r/{ana.code}/history") == []
    await finish(ana)
    date = "2020-02-20T20:20:20+00:00"
    in_the_store(
        server,
        f"UPDATE records SET body = json_set(body, '$.finished_at', '{date}') WHERE kind = 'game'",
    )
    assert await zoe.ask("leave", seat=2) is None
    for _ in range(2):
        assert await ana.ask("correct", game_number=1, seat=3, by=1) is None
    [game] = await get(phones, f"/r/{ana.code}/history")
    assert (game["number"], game["game"], game["finished_at"]) == (1, "imagine", date)
    assert [(p["name"], p["score"], p["place"], p["won"]) for p in game["players"]] == [
        (FORMULA, 2, 1, True),
        ("Ana", 1, 2, False),
        ("Zoë", 1, 2, False),
    ]


async def test_the_csv_has_a_row_for_each_player_in_each_game_and_no_formula(phones, room):
    ana = room[0]
    await finish(ana)
    assert await ana.ask("to_lobby", game_number=1) is None
    assert await ana.ask("choose_game", game="invisible") is None
    await ana.start()
    assert await ana.ask("end", game_number=2) is None
    body = await get(phones, f"/r/{ana.code}/results.csv", by="Ana")
    assert body.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(body.decode("utf-8-sig"))))
    assert [(r["game"], r["player"], r["score"], r["guessed"], r["right"]) for r in rows] == [
        ("imagine", "Ana", "1", "0", ""),
        ("imagine", "Zoë", "1", "1", ""),
        ("imagine", f"'{FORMULA}", "0", "0", ""),
        *(("invisible", name, "0", "", "0") for name in ("Ana", "Zoë", f"'{FORMULA}")),
    ]


async def test_only_the_rooms_own_host_gets_the_csv_or_deletes(phones, room):
    ana, zoe, _ = room
    path = f"/r/{ana.code}/results.csv"
    await get(phones, path, 401)
    await get(phones, "/r/ZZZZZ/results.csv", 404, by="Ana")
    assert await zoe.ask("delete_room") == "not_host"
    assert not ana.view["you"]["standing_in"]
    await ana.hang_up()
    await zoe.until(lambda view: view["you"]["standing_in"])
    assert await zoe.ask("delete_room") == "not_host"
    await get(phones, path, 403, by="Zoë")
    await get(phones, path, by="Ana")


async def test_deleting_a_room_sends_everyone_away_and_leaves_no_trace(server, phones, room):
    ana = room[0]
    clip = await finish(ana)
    await ana.send(1000, "delete_room")
    for phone in room:
        assert (await phone.expect("goodbye"))["code"] == "room_deleted"
    for file in server.data.iterdir():
        assert not any(word in file.read_bytes() for word in (b"cmd()", b"zigzag")), file
    assert (
        in_the_store(
            server,
            "SELECT code FROM rooms UNION SELECT code FROM records UNION SELECT code FROM stocks",
        )
        == []
    )
    await get(phones, clip, 404)
    late = await phones.dial(ana.code)
    await late.hello("Ana")
    assert (await late.expect("goodbye"))["code"] == "no_such_room"


async def test_the_gallery_comes_back_from_its_records_after_a_kill(server, phones, room):
    await finish(room[0])
    gallery = room[0].game["scene"]
    assert "zigzag" not in in_the_store(server, "SELECT body FROM rooms")[0][0]
    server.kill()
    server.start()
    assert (await phones.visit(room[0].code, "Zoë")).game["scene"] == gallery


async def test_no_enigma_comes_twice_across_rematches_other_games_and_restarts(server, phones):
    pack = {"name": "Six", "enigmas": [{"answer": f"word {n}", "clue": "Ours"} for n in range(6)]}
    headers = {"Authorization": f"Bearer {secret_of('Ana')}"}
    (await phones.http.put("/packs/six", json=pack, headers=headers)).raise_for_status()
    ana, answers = await phones.host("Ana", "imagine"), []
    assert await ana.ask("add_player", name="Ben") is None
    assert await ana.ask("use_pack", id="six") is None
    assert await ana.ask("mark", seat=1, young=True) is None
    for number in range(6):
        await ana.start(starter=1)
        assert await ana.move("imagine.announce") is None
        answers.append(ana.game["scene"]["answer"])
        assert await ana.ask("end", game_number=ana.view["game_number"]) is None
        assert await ana.ask("to_lobby", game_number=ana.view["game_number"]) is None
        if number == 3:
            assert await ana.ask("choose_game", game="invisible") is None
            await ana.start()
            for request in "end", "to_lobby":
                assert await ana.ask(request, game_number=ana.view["game_number"]) is None
            assert await ana.ask("choose_game", game="imagine") is None
            server.kill()
            server.start()
            ana = await phones.visit(ana.code, "Ana")
    assert len(set(answers)) == 6


async def test_results_outlive_an_expired_room_for_their_owner_alone(server, phones, room):
    code, clip = room[0].code, await finish(room[0])
    server.stop()
    in_the_store(server, "UPDATE rooms SET saved_at = 0")
    server.start()
    async with asyncio.timeout(PATIENCE):
        while in_the_store(server, "SELECT 1 FROM records WHERE kind = 'clip'"):
            await get(phones, "/healthz")
    for path in f"/r/{code}/history", clip, f"/r/{code}/results.csv":
        await get(phones, path, 404, by="Zoë")
    assert "Zoë".encode() in await get(phones, f"/r/{code}/results.csv", by="Ana")
    for name, status in ("Zoë", 404), ("Ana", 204):
        headers = {"Authorization": f"Bearer {secret_of(name)}"}
        async with phones.http.delete(f"/r/{code}/records", headers=headers) as response:
            assert response.status == status
    assert not any(b"cmd()" in file.read_bytes() for file in server.data.iterdir())
