"""Brings phones to the middle of a round, of whichever game their room plays."""

FIVE_MINUTES = 300_000


async def gathered(phones, game, *names):
    host = await phones.host("Ana", game)
    return [host, *[await phones.join(host.code, name) for name in names]]


async def in_a_round(party, **settings):
    """A card is face up, or Ana has laid one for "elephant", with minutes to go."""
    ana = party[0]
    if ana.view["settings"]["game"] == "invisible":
        await ana.start(seconds=300, **settings)
        for phone in party:
            await phone.see("face_up")
        return
    await ana.start(seconds=300, starter=1, own_enigmas=True, **settings)
    assert await ana.move("imagine.invent", answer="elephant", clue="Animal") is None
    assert await ana.move("imagine.arrange", picture=[[1, "oval", [0, 0]]]) is None
    for phone in party:
        await phone.until(lambda view: view["table"] and view["table"]["game"]["scene"].get("open"))


def middle(phone):
    return phone.game.get("middle") or phone.game["scene"]


async def answer(phone, after=0):
    if phone.game["game"] == "imagine":
        return await phone.move("imagine.guess", text="elephant")
    touch = phone.right_touch()
    touch["move"]["after"] = after
    return await phone.ask("move", **touch)


async def scored(phone):
    await phone.until(lambda _: any(phone.scores))
    return phone.scores
