"""Plays the games in which everybody moves at once: All at once and Whispers."""

GAMES = ("imagine.at_once", "whispers")


async def catch_up(room):
    """A request that changes nothing brings a phone's view up to date."""
    for phone in room.phones.values():
        await phone.ask("to_lobby", game_number=0)


async def _move(phone, kind, **fields):
    """A clock may have moved the game on meanwhile."""
    assert await phone.move(kind, **fields) in (None, "too_late", "game_over"), (kind, fields)


async def build(phone):
    """Takes an enigma if any are on offer, and lays two cards unless some are there."""
    game = phone.game["game"].partition(".")[0]
    if phone.game["scene"].get("offers"):
        which = {"index": 0} if game == "whispers" else {"number": 1}
        await _move(phone, f"{game}.choose", **which)
    if not phone.game["scene"].get("picture"):
        seat = phone.view["you"]["seats"][0]
        picture = [[1, "heart", [1200, 900, seat, 100, True, 40]], [2, "star", [9, 9]]]
        await _move(
            phone, f"{game}.arrange", picture=picture, **{"at": 1} if game != "whispers" else {}
        )


async def _play_part(room, phone):
    scene, seat = phone.game["scene"], phone.view["you"]["seats"][0]
    if scene["type"] in ("making", "choosing", "building"):
        await build(phone)
        await _move(phone, f"{phone.game['game'].partition('.')[0]}.done")
    elif scene["type"] == "naming":
        await _move(phone, "whispers.name", text=f"señal {seat}")
    elif scene["type"] == "showing" and not scene["own"]["closed"]:
        if seat in scene["own"]["guessers"] and seat not in scene["own"]["solvers"]:
            answer = room.holder(scene["own"]["maker"]).game["scene"]["own"]["answer"]
            await _move(phone, "imagine.guess", text="a wheelbarrow")
            await _move(phone, "imagine.guess", text=answer)
    elif phone is room.host and not room.is_over:
        await like(phone)
        number, round_ = phone.view["game_number"], phone.view["table"]["scores"]["round"]
        assert await phone.ask("skip", game_number=number, round=round_) in (
            None,
            "too_late",
            "game_over",
        )


async def like(phone):
    """Likes what is on show, unless it is the phone's own."""
    scene, seat = phone.game["scene"], phone.view["you"]["seats"][0]
    if scene["type"] == "showing" and scene["own"]["maker"] != seat:
        await _move(phone, "imagine.like", maker=scene["own"]["maker"])
    elif scene["type"] == "revealing":
        link = scene["chain"]["links"][-1]
        if link["seat"] != seat and not link["chosen"]:
            await _move(phone, "whispers.like", chain=link["chain"], link=link["index"])


async def play_until(room, reached):
    while True:
        for phone in room.phones.values():
            await catch_up(room)
            if reached():
                return
            await _play_part(room, phone)
