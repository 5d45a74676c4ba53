"""The home page's list of a device's rooms, on the real server."""

from seethrough.runtime.own_rooms import PAGE
from tests.web.test_records import get, in_the_store


async def listed(phones, name, query=""):
    return await get(phones, f"/rooms.json?{query}", by=name)


def codes(rooms):
    return [room["code"] for room in rooms]


async def test_a_host_is_told_their_rooms_and_a_guest_only_those_that_they_name(phones):
    code, other = await phones.open_room("Ana", "imagine"), await phones.open_room("Cy")
    await phones.join(code, "Ben")
    query = f"code={code}&code={other}&code={code}&code=nonsense"
    ana, ben = await listed(phones, "Ana", query), await listed(phones, "Ben", query)
    assert (codes(ana["hosted"]), ana["hosted"][0]["game"], ana["visited"]) == (
        [code],
        "imagine",
        [],
    )
    assert (ben["hosted"], codes(ben["visited"])) == ([], [code])
    assert await listed(phones, "Ben") == {"hosted": [], "visited": [], "next": None}
    await get(phones, "/rooms.json", 401)
    await get(phones, "/rooms.json?skip=-1", 400, by="Ana")


async def test_a_room_moves_to_the_list_of_its_new_host_and_goes_when_it_is_deleted(phones):
    ana = await phones.host("Ana")
    ben = await phones.join(ana.code, "Ben")
    assert await ana.ask("hand_over", seat=ben.view["you"]["seats"][0]) is None
    assert (await listed(phones, "Ana"))["hosted"] == []
    assert codes((await listed(phones, "Ben"))["hosted"]) == [ana.code]
    await ben.send(1000, "delete_room")
    await ben.expect("goodbye")
    assert (await listed(phones, "Ben"))["hosted"] == []


async def test_many_rooms_come_a_page_at_a_time(phones):
    opened = [await phones.open_room("Ana") for _ in range(PAGE + 1)]
    first = await listed(phones, "Ana")
    second = await listed(phones, "Ana", f"skip={first['next']}")
    assert (len(first["hosted"]), second["next"]) == (PAGE, None)
    assert sorted(codes(first["hosted"] + second["hosted"])) == sorted(opened)


async def test_an_expired_room_is_listed_while_its_results_are_kept(server, phones):
    ana = await phones.host("Ana")
    await phones.join(ana.code, "Ben")
    await ana.start()
    assert await ana.ask("end", game_number=ana.view["game_number"]) is None
    server.stop()
    in_the_store(server, "DELETE FROM rooms")
    server.start()
    (room,) = (await listed(phones, "Ana"))["hosted"]
    assert (room["code"], room["game"], room["closed"]) == (ana.code, "invisible", True)
    assert (await listed(phones, "Ben", f"code={ana.code}"))["visited"] == []
