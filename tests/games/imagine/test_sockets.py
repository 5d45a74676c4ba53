"""Imagine over real sockets: what is relayed, and what is never sent."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from seethrough.pictures.enigmas import built_in
from seethrough.store.sqlite import FILE_NAME

SEED = 8_765_432_109_876_543
POSE = [1200, 900, 45, 100, False, 0, 0, 0]
PICTURE = [[1, "zigzag", POSE, None, None]]


def in_the_store(server, statement):
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database, database:
        return database.execute(statement).fetchall()


@pytest.fixture
async def room(server, phones):
    """Ana, Ben, Cy and a screen without a seat. The seed is fixed, so the cards are too."""
    code = await phones.open_room("Ana", "imagine")
    in_the_store(server, f"UPDATE rooms SET body = json_set(body, '$.room.seed', {SEED})")
    ana = await phones.visit(code, "Ana")
    ben, cy = await phones.join(code, "Ben"), await phones.join(code, "Cy")
    return ana, ben, cy, await phones.visit(code, "TV")


async def call_a_number(room, **settings):
    """Starts a game, and returns the card that Ana then holds."""
    await room[0].start(starter=1, unhurried=True, **settings)
    caller = room[(await room[0].see_scene("calling"))["caller"] - 1]
    await caller.see_scene("calling")
    assert await caller.move("imagine.call", number=3) is None
    return (await room[0].see_scene("choosing"))["card"]


async def lay_a_card(room):
    assert await room[0].move("imagine.announce") is None
    assert await room[0].move("imagine.arrange", picture=PICTURE) is None
    for phone in room:
        await phone.until(lambda view: view["table"] and view["table"]["game"]["scene"].get("open"))


async def begin_acting(room, **settings):
    await call_a_number(room, **settings)
    await lay_a_card(room)


def motion(phone, pose=POSE, **changes):
    frame = {"type": "motion", "round": phone.game["round"], "at": 1, "poses": [[1, pose]]}
    return frame | changes


async def refusal_of(phone, frame):
    await phone.socket.send_json(frame)
    return (await phone.expect("refused"))["code"]


def frames_heard(phone):
    return [message for message in map(json.loads, phone.heard) if message["type"] == "motion"]


async def nothing_was_relayed(room):
    """A socket keeps its order, so a good frame comes after any bad one that got through."""
    ana, *others = room
    last = motion(ana, at=999)
    await ana.socket.send_json(last)
    for phone in others:
        await phone.expect("motion")
    await ana.move("imagine.arrange", picture=PICTURE)
    return all(frames_heard(phone) == [last] for phone in others) and not frames_heard(ana)


async def test_motion_reaches_everyone_but_the_giver_and_is_not_saved(server, room):
    await begin_acting(room)
    ana, *others = room
    saved = in_the_store(server, "SELECT body FROM rooms")
    frame = motion(ana, [0, 2400, 359, 200, True, 100, -80, 80])
    await ana.socket.send_json(frame)
    for phone in others:
        assert await phone.expect("motion") == frame
    assert await ana.move("imagine.announce") == "too_late"
    assert frames_heard(ana) == []
    assert in_the_store(server, "SELECT body FROM rooms") == saved


BAD_POSES = [
    [-1, 0],
    [0, 2401],
    [0, 0, 360],
    [0, 0, 0, 24],
    [0, 0, 0, 201],
    [0, 0, 0, 100, False, 101],
    [0, 0, 0, 100, False, 0, 81],
    [0, 0, 0, 100, False, 0, 0, -81],
    [10**30, 0],
    [0.5, 0],
    [float("nan"), 0],
    [float("inf"), 0],
    ["12", 0],
    [None, 0],
    [True, 0],
    [0],
    [*POSE, "it has a trunk"],
    {"x": 0, "y": 0},
]


async def test_a_pose_out_of_range_or_not_of_numbers_is_refused_and_never_relayed(room):
    await begin_acting(room)
    ana = room[0]
    for pose in BAD_POSES:
        assert await refusal_of(ana, motion(ana, pose)) == "malformed", pose
        move = {"type": "imagine.arrange", "round": 1, "picture": [[1, "zigzag", pose]]}
        await ana.send(1000, "move", game_number=1, seat=1, move=move)
        assert (await ana.expect("refused"))["code"] == "malformed", pose
    for changes in (
        {"hint": "it has a trunk"},
        {"at": -1},
        {"poses": [["trunk", POSE]]},
        {"poses": [[1, POSE]] * 97},
    ):
        assert await refusal_of(ana, motion(ana, **changes)) == "malformed", changes
    assert await nothing_was_relayed(room)
    assert all(phone.game["scene"]["picture"] == PICTURE for phone in room)


async def test_motion_out_of_turn_or_against_the_rules_is_refused_and_never_relayed(room):
    ana, ben, _, tv = room
    await call_a_number(room, cards="box")
    assert await refusal_of(ana, motion(ana)) == "too_late"
    await lay_a_card(room)
    for round_ in (0, 2):
        assert await refusal_of(ana, motion(ana, round=round_)) == "too_late"
    assert await refusal_of(ana, motion(ana, [0, 0, 0, 150])) == "one_size"
    for phone in (ben, tv):
        assert await refusal_of(phone, motion(phone)) == "not_your_turn"
    assert await ben.move("imagine.arrange", picture=[]) == "not_your_turn"
    await ana.ask("pause", game_number=1, paused=True)
    assert await refusal_of(ana, motion(ana)) == "too_late"
    await ana.ask("pause", game_number=1, paused=False)
    assert await nothing_was_relayed(room)


async def test_someone_who_joins_late_sees_the_picture_and_its_motion(phones, room):
    await begin_acting(room, seconds=600)
    ana = room[0]
    di = await phones.join(ana.code, "Di")
    scene = di.game["scene"]
    assert (scene["picture"], scene["until"]) == (PICTURE, ana.game["scene"]["until"])
    await ana.socket.send_json(motion(ana))
    assert await di.expect("motion") == motion(ana)


def leaked(secrets, *phones):
    """The secrets that stand as words anywhere in what these phones were sent."""
    sent = "\n".join(frame for phone in phones for frame in phone.heard)
    return {s for s in secrets if re.search(rf"(?<!\w){re.escape(s)}(?!\w)", sent, re.IGNORECASE)}


async def test_no_secret_is_sent_to_a_guesser_or_a_watcher_on_any_path(server, phones, room):
    ana, ben, cy, tv = room
    card = await call_a_number(room)
    answers = [line["answer"] for line in card["lines"]]
    secrets = {str(SEED)}
    ((game_seed,),) = in_the_store(
        server, "SELECT json_extract(body, '$.room.sitting.state.seed') FROM rooms"
    )
    secrets.add(str(int(game_seed)))
    for id_, enigma in built_in().items():
        if enigma.answer in answers:
            secrets |= {id_, enigma.answer, *enigma.also}
    assert leaked(secrets, ana) >= set(answers)

    code, others = ana.code, [ben, cy, tv]
    others += [await phones.join(code, "Di"), await phones.visit(code, "Laptop")]
    assert await ana.move("imagine.choose", number=4) is None
    await lay_a_card(room)
    answer = ana.game["scene"]["answer"]
    assert await ben.move("imagine.guess", text="qqqq") is None
    assert await ana.move("imagine.arrange", picture=[]) is None
    others += [await phones.join(code, "Ed"), await phones.visit(code, "Ben")]
    others.append(await phones.visit(code, "TV"))
    assert leaked(secrets, cy) == set()
    # From here on Cy is sent her own near miss, which holds the answer.
    others.remove(cy)
    assert await cy.move("imagine.guess", text=f"qqqq or {answer} or zzzz") is None
    await ana.until(lambda _: any(a["close"] for a in ana.game["scene"]["attempts"]))

    server.kill()
    server.start()
    ben, tv = await phones.visit(code, "Ben"), await phones.visit(code, "TV")
    ana = await phones.visit(code, "Ana")
    assert ana.game["scene"]["answer"] == answer
    for phone in (ben, tv):
        await phone.until(lambda view: view["table"]["paused"] is None)
        assert [attempt["text"] for attempt in phone.game["scene"]["attempts"]] == ["qqqq"]
    assert leaked(secrets, *others, ben, tv) == set()

    assert await ben.move("imagine.guess", text=answer) is None
    assert (await tv.see_scene("revealing"))["turn"]["enigma"]["answer"] == answer
    assert leaked(answers, ben, tv) == {answer}


async def test_a_made_up_enigma_is_sent_only_to_its_giver(phones, room):
    ana, *others = room
    await ana.start(starter=1, own_enigmas=True)
    assert await ana.move("imagine.invent", answer="", clue="Ours") == "enigma_empty"
    assert await ana.move("imagine.invent", answer="old caravan", clue="Ours") is None
    others.append(await phones.join(ana.code, "Di"))
    for phone in others:
        assert (await phone.see_scene("acting"))["clue"] == "Ours"
    assert leaked(["caravan"], ana)
    assert not leaked(["caravan"], *others)


async def test_the_picture_and_the_motion_go_on_after_a_restart(server, phones, room):
    await begin_acting(room)
    server.kill()
    server.start()
    room = [await phones.visit(room[0].code, name) for name in ("Ana", "Ben", "Cy", "TV")]
    assert all(phone.game["scene"]["picture"] == PICTURE for phone in room)
    assert await nothing_was_relayed(room)


async def test_a_room_switches_games_and_keeps_its_seats_and_each_games_settings(phones):
    ana = await phones.host("Ana")
    ben = await phones.join(ana.code, "Ben")
    await ana.start(variant="risk")
    seats, invisible = ana.view["seats"], ana.view["settings"]
    assert await ana.ask("choose_game", game="imagine") == "not_in_lobby"
    await ana.ask("end", game_number=1)
    await ana.ask("to_lobby", game_number=1)
    assert await ben.ask("choose_game", game="imagine") == "not_host"
    assert await ana.ask("choose_game", game="chess") == "no_such_game"
    assert await ana.ask("choose_game", game="imagine") is None
    await ana.start(cards="free", laps=3)
    imagine = ana.view["settings"]
    await ben.until(lambda view: view["game_number"] == 2)
    assert (ben.game["game"], ben.view["you"]["seats"]) == ("imagine", [2])
    await ana.ask("end", game_number=2)
    await ana.ask("to_lobby", game_number=2)
    for settings in (invisible, imagine):
        await ana.ask("choose_game", game=settings["game"])
        assert (ana.view["settings"], ana.view["seats"]) == (settings, seats)
