"""A teacher, a TV and forty pupils, all from one address."""

import asyncio
from collections import Counter

import pytest

PUPILS = [f"Pupil-{number}" for number in range(40)]


@pytest.fixture
async def school(phones):
    teacher = await phones.host("Teacher")
    assert await teacher.ask("leave", seat=1, keep_hosting=True) is None
    tv = await phones.visit(teacher.code, "TV")
    pupils = await asyncio.gather(*(phones.join(teacher.code, name) for name in PUPILS))
    await tv.until(lambda view: len(view["seats"]) == 40)
    assert sorted(tv.names) == sorted(PUPILS)
    return teacher, tv, {pupil.view["you"]["seats"][0]: pupil for pupil in pupils}


async def all_come_back_at_once(server, phones, tv, pupils, scores):
    """First over their old sockets, and then to a server that was killed."""
    seats = [[], [], *([seat] for seat in pupils)]
    for restart in (False, True):
        if restart:
            server.kill()
            server.start()
        back = await asyncio.gather(*(phones.visit(tv.code, n) for n in ("Teacher", "TV", *PUPILS)))
        for phone in back:
            await phone.until(
                lambda view: view["onlookers"] == 2 and all(s["present"] for s in view["seats"])
            )
            assert (phone.names, phone.scores) == (tv.names, scores)
            assert phone.view["table"]["paused"] is None
        assert [phone.view["you"]["seats"] for phone in back] == seats
        assert [phone for phone in back if phone.view["you"]["host"]] == back[:1]


async def test_a_class_races_in_heats_and_reconnects_at_once(server, phones, school):
    teacher, tv, pupils = school
    # However busy this machine is, head starts that differ keep the heats from all being dead.
    for place, seat in enumerate(pupils):
        assert await teacher.ask("head_start", seat=seat, millis=place * 125) is None
    await teacher.start(seconds=None)
    for pupil in pupils.values():
        await pupil.see("face_up")
    await asyncio.gather(*(pupil.move("invisible.shown") for pupil in pupils.values()))
    await tv.see("face_up")

    await asyncio.gather(*(pupil.ask("move", **pupil.right_touch()) for pupil in pupils.values()))
    taken = await tv.see("taken")
    heats = {touch["seat"]: touch["heat"] for touch in taken["touches"]}
    assert taken["heats"] == 5
    assert sorted(heats[seat] for seat in taken["takers"]) == [0, 1, 2, 3, 4]
    assert sum(tv.scores) == 5
    await all_come_back_at_once(server, phones, tv, pupils, tv.scores)


async def test_a_class_plays_imagine_in_teams_and_reconnects_at_once(server, phones, school):
    teacher, tv, pupils = school
    assert await teacher.ask("choose_game", game="imagine") is None
    team = {seat["id"]: seat["team"] for seat in teacher.view["seats"]}
    assert sorted(Counter(team.values()).values()) == [6, 6, 7, 7, 7, 7]
    await teacher.start(unhurried=True, show_wrong_guesses=False)
    caller, giving = pupils[teacher.game["scene"]["caller"]], teacher.game["giver"]
    giver = pupils[giving]
    await caller.see_scene("calling")
    assert await caller.move("imagine.call", number=1) is None
    await giver.see_scene("choosing")
    assert await giver.move("imagine.announce") is None
    assert await giver.move("imagine.arrange", picture=[[1, "oval", [0, 0]]]) is None

    for pupil in pupils.values():
        await pupil.see_scene("acting")
    verdicts = await asyncio.gather(*(p.move("imagine.guess", text="qqq") for p in pupils.values()))
    assert verdicts == ["not_guessing" if team[s] == team[giving] else None for s in pupils]
    solver = teacher.game["guessers"][0]
    assert await pupils[solver].move("imagine.guess", text=giver.game["scene"]["answer"]) is None
    await tv.see_scene("revealing")
    assert not any("qqq" in frame for frame in tv.heard)
    sides = tv.view["table"]["scores"]["standings"]
    assert {s["team"]: s["score"] for s in sides if s["score"]} == {
        team[giving]: 1,
        team[solver]: 1,
    }
    await all_come_back_at_once(server, phones, tv, pupils, tv.scores)
