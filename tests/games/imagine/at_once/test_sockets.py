"""All at once over real sockets: what each browser is sent, byte for byte, on every path."""

NAMES = [f"P{n}" for n in range(1, 10)]
CARDS = ["zigzag", "wheel", "star", "heart", "eye", "oval", "arrow", "spike", "small-circle"]


def piece(card):
    return [[1, card, [1200, 900, 0, 100, False, 0, 0, 0], None, None]]


async def test_a_secret_reaches_only_its_maker_and_motion_only_their_circle(server, phones):
    host = await phones.host(NAMES[0], "imagine")
    room = [host, *[await phones.join(host.code, name) for name in NAMES[1:]]]
    tv = await phones.visit(host.code, "TV")
    await host.start(style="at_once", own_enigmas=True, unhurried=True, hints=False)
    for phone, card in zip(room, CARDS, strict=True):
        await phone.see_scene("making")
        assert await phone.move("imagine.invent", answer=f"qq{card}qq", clue="Ours") is None
        assert await phone.move("imagine.arrange", picture=piece(card)) is None

    earlier = [*room, tv]
    server.kill()
    server.start()
    room = [await phones.visit(host.code, name) for name in NAMES]
    tv = await phones.visit(host.code, "TV")
    for old, new, own in zip(earlier, [*room, tv], [*CARDS, None], strict=True):
        heard = "".join(old.heard + new.heard)
        assert [card for card in CARDS if f'"{card}"' in heard] == ([own] if own else [])
    for path in "clips/1", "games/1/clips/1", "games/1/gallery":
        async with phones.http.get(f"/r/{host.code}/{path}") as response:
            assert response.status == 404

    for phone in room:
        assert await phone.move("imagine.done") is None
    shown = [(await phone.see_scene("showing"))["own"] for phone in room]
    maker = room[shown[0]["maker"] - 1]
    await maker.socket.send_json(
        {"type": "motion", "round": shown[0]["round"], "at": 5, "poses": []}
    )
    await tv.expect("motion")
    # Everybody's next view comes after any frame that they were sent.
    assert await room[0].ask("lock", locked=True) is None
    for phone, own, card in zip(room, shown, CARDS, strict=True):
        await phone.until(lambda view: view["locked"])
        heard = "".join(phone.heard)
        watching = own["circle"] == shown[0]["circle"] and phone is not maker
        assert ('"motion"' in heard) == watching
        assert [each for each in CARDS if f"qq{each}qq" in heard] == [card]
    assert "qq" not in "".join(tv.heard)
