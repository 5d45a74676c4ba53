"""What is left after the server is killed."""

import asyncio
import sqlite3
from contextlib import closing

from seethrough.store.sqlite import FILE_NAME


async def test_a_point_survives_a_kill(server, phones):
    ana = await phones.host("Ana")
    await ana.start(cards=3, seconds=None)
    await ana.see("face_up")
    await ana.ask("move", **ana.right_touch())
    assert ana.scores == [1]
    server.kill()
    server.start()
    ana = await phones.visit(ana.code, "Ana")
    assert (ana.view["you"]["seats"], ana.scores, ana.game["pile"]) == ([1], [1], 2)


async def test_a_race_open_at_the_kill_is_replayed_with_a_new_card(server, phones):
    ana = await phones.host("Ana")
    await ana.start(cards=2, seconds=None)
    seen = (await ana.see("face_up"))["face"]["showing"]
    on_its_way = ana.right_touch()
    server.kill()
    server.start()
    ana = await phones.visit(ana.code, "Ana")
    assert (await ana.see("face_up"))["face"]["showing"] != seen
    assert await ana.ask("move", **on_its_way) == "too_late"
    assert (ana.scores, ana.game["pile"]) == ([0], 2)


async def test_pages_that_come_back_at_once_meet_in_one_room(server, phones):
    code = await phones.open_room("Ana")
    names = ["Ana", "Ben", "Cy", "Di"]
    for name in names[1:]:
        await phones.join(code, name)
    server.kill()
    server.start()
    for phone in await asyncio.gather(*(phones.visit(code, name) for name in names)):
        await phone.until(lambda view: all(seat["present"] for seat in view["seats"]))
        assert phone.names == names


async def test_a_damaged_room_says_so_and_spoils_no_other(server, phones):
    damaged, sound = await phones.open_room("Ana"), await phones.open_room("Ben")
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database, database:
        database.execute("UPDATE rooms SET body = '{' WHERE code = ?", (damaged,))
    phone = await phones.dial(damaged)
    await phone.hello("Ana")
    assert await phone.receive() == {"type": "goodbye", "code": "room_unreadable"}
    assert (await phones.visit(sound, "Ben")).names == ["Ben"]


async def test_nothing_is_shown_until_it_is_saved(server, phones):
    ana = await phones.host("Ana")
    with closing(sqlite3.connect(server.data / FILE_NAME)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await ana.send(1, "add_bot")
        await ana.expect("stalled")
        assert ana.names == ["Ana"]
    await ana.until(lambda view: len(view["seats"]) == 2)
