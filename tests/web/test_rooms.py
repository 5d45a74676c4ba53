"""Opening, joining and coming back to rooms, on the real server."""

from tests.support.phone import secret_of


async def test_a_guest_joins_by_a_code_in_any_case_and_the_host_sees_it(phones):
    ana = await phones.host("Ana")
    ben = await phones.join(ana.code.lower(), "Ben")
    await ana.until(lambda view: len(view["seats"]) == 2)
    assert ana.names == ben.names == ["Ana", "Ben"]
    assert (ana.view["you"]["host"], ben.view["you"]["host"]) == (True, False)


async def test_an_unknown_code_is_told_so(phones):
    for code in ("BCDFG", "nonsense"):
        phone = await phones.dial(code)
        await phone.hello("Ana")
        assert await phone.receive() == {"type": "goodbye", "code": "no_such_room"}
        assert await phone.receive() == {"type": "closed"}


async def test_an_empty_or_taken_name_is_refused(phones):
    guest = await phones.visit(await phones.open_room("Ana"), "Ben")
    assert await guest.ask("join", name="  ") == "name_empty"
    assert await guest.ask("join", name="ana") == "name_taken"
    assert await guest.ask("join", name="Ben") is None
    assert guest.names == ["Ana", "Ben"]


async def test_a_bad_wish_opens_no_room(phones):
    good = {"game": "invisible", "name": "Ana", "secret": secret_of("Ana")}
    for change, status, code in [
        ({"name": ""}, 422, "name_empty"),
        ({"game": "chess"}, 422, "no_such_game"),
        ({"secret": "short"}, 400, "malformed"),
        ({"name": "\ud800"}, 400, "malformed"),
        ({"extra": 1}, 400, "malformed"),
    ]:
        async with phones.http.post("/rooms", json=good | change) as response:
            assert (response.status, (await response.json())["code"]) == (status, code)
    async with phones.http.post("/rooms", json=good | {"name": "x" * 20_000}) as response:
        assert response.status == 413


async def test_the_same_secret_gives_the_same_seat(phones):
    ana = await phones.host("Ana")
    ben = await phones.join(ana.code, "Ben")
    await ben.hang_up()
    await ana.until(lambda view: [seat["present"] for seat in view["seats"]] == [True, False])
    assert (await phones.visit(ana.code, "Ben")).view["you"] == ben.view["you"]
    assert (await phones.visit(ana.code, "Cy")).view["you"]["seats"] == []


async def test_a_second_tab_takes_the_seat_over(phones):
    first = await phones.host("Ana")
    second = await phones.visit(first.code, "Ana")
    assert (await first.expect("goodbye"))["code"] == "opened_elsewhere"
    await first.expect("closed")
    assert await second.ask("add_bot") is None
    assert second.view["seats"][0]["present"]


async def test_secrets_are_not_stored_in_clear(server, phones):
    await phones.join(await phones.open_room("Ana"), "Ben")
    stored = b"".join(file.read_bytes() for file in server.data.iterdir())
    assert b'"Ben"' in stored
    assert all(secret_of(name).encode() not in stored for name in ("Ana", "Ben"))


async def test_bots_play_a_short_game_to_its_end(phones):
    ana = await phones.host("Ana")
    for _ in range(3):
        await ana.ask("add_bot", level="hard")
    await ana.start(variant="burning", cards=5)
    await ana.until(lambda view: view["table"]["scores"]["winners"])
    assert sorted(ana.scores[1:]) == [0, 0, 1]
