"""Whispers over real sockets: what each browser is sent, byte for byte, on every path."""

import re

NAMES = ["Ana", "Ben", "Cy"]
CARDS = ["zigzag", "wheel", "spike"]
SECRETS = re.compile(rf'qq\w+|(?<=")(?:{"|".join(CARDS)})(?=")')


def picture(card):
    return [[1, card, [1200, 900]]]


def secrets_in(*phones):
    return set(SECRETS.findall("".join(frame for phone in phones for frame in phone.heard)))


async def test_nothing_of_a_chain_reaches_a_browser_before_its_step_or_the_reveal(server, phones):
    host = await phones.host(NAMES[0], "whispers")
    before = [host, *[await phones.join(host.code, name) for name in NAMES[1:]]]
    first_tv = await phones.visit(host.code, "TV")
    await host.start(pace="host")
    for phone, card in zip(before, CARDS, strict=True):
        await phone.see_scene("choosing")
        assert await phone.move("whispers.write", text=f"qq{card}") is None
    assert await host.ask("pause", game_number=1, paused=True) is None
    for phone, card in zip(before, CARDS, strict=True):
        assert await phone.move("whispers.arrange", picture=picture(card)) is None
    assert await host.ask("pause", game_number=1, paused=False) is None

    server.kill()
    server.start()
    room = [await phones.visit(host.code, name) for name in NAMES]
    tv = await phones.visit(host.code, "TV")
    known = [{card, f"qq{card}"} for card in CARDS]
    assert [phone.game["scene"]["picture"][0][1] for phone in room] == CARDS
    assert list(map(secrets_in, before, room)) == known
    for phone in room:
        assert await phone.move("whispers.done") is None

    late = None
    for phone, own, name in zip(room, known, NAMES, strict=True):
        own |= {(await phone.see_scene("naming"))["picture"][0][1], f"qq{name}"}
        late = late or await phones.join(host.code, "Di")
        assert await phone.move("whispers.name", text=f"qq{name}") is None
    # The last words end the step, and so are never sent back to their writer.
    known[-1].remove(f"qq{NAMES[-1]}")
    for phone, own in zip(room, known, strict=True):
        own.add((await phone.see_scene("building"))["words"])
    assert list(map(secrets_in, before, room)) == known
    assert [len(own) for own in known] == [5, 5, 4]
    assert secrets_in(first_tv, tv, late) == set()

    assert await room[0].ask("skip", game_number=1, round=room[0].game["round"]) is None
    (opening,) = (await tv.see_scene("revealing"))["chain"]["links"]
    assert secrets_in(tv) == {opening["words"]}
    for path in "/clips/1", "/games/1/clips/1", "/games/1/gallery":
        async with phones.http.get(f"/r/{host.code}{path}") as response:
            assert response.status == 404
    async with phones.http.get(f"/r/{host.code}/history") as response:
        assert await response.json() == []

    await room[0].see_scene("revealing")
    assert await room[0].ask("end", game_number=1) is None
    async with phones.http.get(f"/r/{host.code}/games/1/gallery") as response:
        assert set(SECRETS.findall(await response.text())) == set().union(*known)
