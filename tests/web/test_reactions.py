"""Reactions and faces over real sockets."""

import asyncio
import json

import pytest

from seethrough.api import Player, RefusedError
from tests.support.rounds import answer, gathered, in_a_round


async def react(phone, seat, kind="heart", **more):
    await phone.socket.send_json({"type": "reaction", "seat": seat, "kind": kind, **more})


async def refusal(phone, seat, kind="heart", **more):
    await react(phone, seat, kind, **more)
    return (await phone.expect("refused"))["code"]


async def heard(phone, kind):
    """All so far. The answer to a command comes after whatever was sent before it."""
    await phone.send(10**6, "leave", seat=999)
    while (await phone.expect("refused"))["id"] is None:
        pass
    return [each for each in map(json.loads, phone.heard) if each["type"] == kind]


async def test_a_reaction_reaches_only_the_sockets_that_asked_for_them(phones):
    ana = await phones.host("Ana")
    tv = await phones.visit(ana.code, "TV", reactions=True)
    await react(ana, 1, "wow")
    assert await tv.expect("reaction") == {"type": "reaction", "seat": 1, "kind": "wow"}
    assert await heard(ana, "reaction") == []


async def test_bad_reactions_and_faces_are_refused_and_the_host_can_turn_reactions_off(phones):
    ana, ben = await gathered(phones, "invisible", "Ben")
    tv = await phones.visit(ana.code, "TV", reactions=True)
    assert await refusal(ben, 2, "boo") == "malformed"
    assert await refusal(ben, 2, text="elephant") == "malformed"
    assert await refusal(ben, 1) == await refusal(tv, 1) == "not_your_seat"
    for avatar, colour in (16, 0), (0, -1), ("fox", 0):
        await ben.send(99, "choose_face", seat=2, avatar=avatar, colour=colour)
        assert (await ben.expect("refused"))["code"] == "malformed"
    assert await ben.ask("allow_reactions", on=False) == "not_host"
    assert await ana.ask("allow_reactions", on=False) is None
    assert await refusal(ben, 2) == "reactions_off"
    assert await heard(tv, "reaction") == []


async def test_a_giver_cannot_react_even_from_another_seat_until_the_answer_is_out(phones):
    ana, ben = party = await gathered(phones, "imagine", "Ben")
    tv = await phones.visit(ana.code, "TV", reactions=True)
    assert await ana.ask("add_player", name="Cy") is None
    await in_a_round(party)
    assert await refusal(ana, 1) == await refusal(ana, 3) == "not_now"
    await react(ben, 2)
    assert (await tv.expect("reaction"))["seat"] == 2
    assert await answer(ben) is None
    await ana.see_scene("revealing")
    await react(ana, 1)
    assert (await tv.expect("reaction"))["seat"] == 1


@pytest.mark.parametrize(("devices", "seats", "each", "passed"), [(1, 1, 60, 5), (5, 8, 5, 30)])
async def test_a_seat_and_a_room_each_have_a_limit(phones, devices, seats, each, passed):
    party = await gathered(phones, "imagine", *(f"P{n}" for n in range(1, devices)))
    tv = await phones.visit(party[0].code, "TV", reactions=True)
    for number, phone in enumerate(party):
        for extra in range(1, seats):
            assert await phone.ask("add_player", name=f"Q{number} {extra}") is None
    for phone in party:
        for seat in phone.view["you"]["seats"] * each:
            await react(phone, seat)
    codes = [no["code"] for phone in party for no in await heard(phone, "refused")]
    shown = len(await heard(tv, "reaction"))
    assert passed <= shown == devices * seats * each - codes.count("too_fast")
    assert "too_fast" in codes


async def test_a_python_player_chooses_a_face_and_reacts(server):
    seen = asyncio.Queue()
    async with asyncio.timeout(60), Player.host(server.url, "invisible", "Ana") as ana:
        ana.on_reaction = lambda *reaction: seen.put_nowait(reaction)
        async with Player.join(ana.link, "Ben") as ben:
            await ben.choose_face(10, 5)
            await ben.react("party")
            assert await seen.get() == (ben.seat, "party")
            assert (ben._view.seats[1].avatar, ben._view.seats[1].colour) == (10, 5)
            with pytest.raises(RefusedError, match="malformed"):
                await ben.react("boo")


async def test_a_reaction_does_not_pass_a_classrooms_door(phones):
    teacher = await phones.host("Roy")
    assert await teacher.ask("classroom", on=True) is None
    assert await teacher.ask("allow_reactions", on=True) is None
    ana, _ = [await phones.join(teacher.code, name) for name in ("Ana", "Ben")]
    tv = await phones.visit(teacher.code, "TV", reactions=True)
    assert await teacher.ask("remove", seat=3) is None
    stranger = await phones.visit(teacher.code, "Stranger", reactions=True)
    await react(ana, 2)
    await tv.expect("reaction")
    assert await heard(stranger, "reaction") == []
