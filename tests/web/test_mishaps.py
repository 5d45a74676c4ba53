"""What goes wrong at real parties, in both games, over real sockets."""

import asyncio

import pytest

both_games = pytest.mark.parametrize("game", ["invisible", "imagine"])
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


async def test_when_the_host_closes_the_tab_another_can_start_until_they_return(phones):
    async def lose_the_host(game, where):
        ana, ben, cy = party = await gathered(phones, game, "Ben", "Cy")
        if where != "lobby":
            await in_a_round(party)
        if where == "results":
            await ana.ask("end", game_number=1)
        await ana.hang_up()
        await ben.until(lambda view: view["you"]["host"])
        if where == "round":
            assert await answer(cy) is None
            assert (await scored(ben))[2] == 1
            assert await ben.ask("end", game_number=1) is None
        assert await ben.ask("start", game_number=ben.view["game_number"]) is None
        ana = await phones.visit(ana.code, "Ana")
        assert [seat["host"] for seat in ana.view["seats"]] == [True, False, False]
        assert await ben.ask("lock", locked=True) == "not_host"

    # Side by side, so that the host's grace runs only once.
    places = ("lobby", "round", "results")
    await asyncio.gather(*(lose_the_host(g, p) for g in ("invisible", "imagine") for p in places))


@both_games
async def test_a_latecomer_sees_the_table_and_moves_no_deadline(phones, game):
    _, ben = party = await gathered(phones, game, "Ben")
    await in_a_round(party)
    until = middle(ben)["until"]
    cy = await phones.join(ben.code, "Cy")
    await ben.until(lambda view: len(view["seats"]) == 3)
    assert middle(cy)["until"] == middle(ben)["until"] == until
    assert middle(cy).get("answer") is None


@both_games
async def test_a_player_left_alone_waits_and_nothing_is_used_up(phones, game):
    ana, *others = party = await gathered(phones, game, "Ben", "Cy")
    await in_a_round(party)
    before = ana.game
    for phone in others:
        await phone.hang_up()
    await ana.until(lambda view: view["table"]["paused"] == "alone")
    ben = await phones.visit(ana.code, "Ben")
    assert ben.view["table"]["paused"] is None
    assert all(ben.game.get(count) == before.get(count) for count in ("pile", "played", "giver"))


@both_games
async def test_next_pressed_twice_or_sent_again_moves_one_step(phones, game):
    ana, ben = party = await gathered(phones, game, "Ben")
    await in_a_round(party)
    skip = {"game_number": 1, "round": ana.game["round"]}
    assert await ana.ask("skip", **skip) is None
    command = ana.view["you"]["last_command"]
    assert await ana.ask("skip", **skip) == "too_late"
    assert await ben.ask("skip", **skip) == "not_host"
    ana = await phones.visit(ana.code, "Ana")
    await ana.send(command, "skip", **skip)
    assert (await ana.expect("refused"))["code"] == "repeated"

    assert await ana.ask("end", game_number=1) is None
    assert await ana.ask("start", game_number=1) is None
    assert await ana.ask("start", game_number=1) == "too_late"
    assert ana.view["game_number"] == 2


async def test_the_last_card_is_awarded_once_and_all_screens_agree(phones):
    ana, ben = party = await gathered(phones, "invisible", "Ben")
    tv = await phones.visit(ana.code, "TV")
    # Ben wins both races whoever's touch arrives first.
    await ana.ask("head_start", seat=2, millis=5000)
    await in_a_round(party, cards=2)
    for _ in range(2):
        for phone in party:
            await phone.see("face_up")
        assert await asyncio.gather(answer(ana), answer(ben)) == [None, None]
        for phone in party:
            await phone.see("taken")
    for phone in (ana, ben, tv):
        await phone.until(lambda view: view["table"] and view["table"]["scores"]["winners"])
        assert (phone.view["table"]["scores"]["winners"], phone.scores) == ([2], [0, 2])


async def test_an_enigma_that_two_race_for_is_awarded_once_and_all_screens_agree(phones):
    ana, ben, cy = party = await gathered(phones, "imagine", "Ben", "Cy")
    await in_a_round(party)
    await asyncio.gather(answer(ben), answer(cy))
    solvers = (await ana.see_scene("revealing"))["turn"]["solvers"]
    assert await ana.ask("end", game_number=1) is None
    assert await ana.ask("end", game_number=1) == "game_over"
    for phone in party:
        assert len((await phone.see_scene("gallery"))["turns"]) == 1
        assert phone.scores == [1, 2 in solvers, 3 in solvers]


@both_games
async def test_eight_act_at_once_and_each_learns_the_outcome_and_none_is_punished(phones, game):
    party = await gathered(phones, game, *"BCDEFGHI"[: 7 + (game == "imagine")])
    await party[0].ask("form_teams", count=0)
    await party[0].ask("head_start", seat=2, millis=5000)
    await in_a_round(party)
    outcomes = await asyncio.gather(*map(answer, party[-8:]))
    assert set(outcomes) <= {None, "too_late"}
    tables = [await scored(phone) for phone in party]
    assert all(table == tables[0] for table in tables)
    assert set(tables[0]) <= {0, 1}
    assert not any(tally["wrong"] for tally in party[0].game.get("tallies", {}).values())


async def test_a_clock_that_jumps_five_minutes_loses_no_race(phones):
    ana, ben = party = await gathered(phones, "invisible", "Ben")
    await ana.ask("head_start", seat=2, millis=5000)
    await in_a_round(party)
    assert await answer(ben, after=FIVE_MINUTES) is None
    await answer(ana)
    assert await scored(ana) == [0, 1]


async def test_a_givers_clock_that_jumps_five_minutes_changes_no_deadline_or_score(phones):
    ana, ben, _ = party = await gathered(phones, "imagine", "Ben", "Cy")
    await in_a_round(party)
    until = middle(ana)["until"]
    for at in (FIVE_MINUTES * 2, 0):
        picture = [[1, "oval", [at // 1000, 0]]]
        assert await ana.move("imagine.arrange", picture=picture, at=at) is None
        assert (middle(ana)["until"], middle(ana)["picture"][0][2][0]) == (until, at // 1000)
    assert await answer(ben) is None
    assert await scored(ben) == [1, 1, 0]


async def test_a_near_miss_reaches_no_other_guesser_and_no_tv_but_a_wrong_guess_does(phones):
    _, ben, cy = party = await gathered(phones, "imagine", "Ben", "Cy")
    tv = await phones.visit(ben.code, "TV")
    await in_a_round(party)
    for text in ("elephant seal", "giraffe"):
        assert await ben.move("imagine.guess", text=text) is None
    assert [attempt["close"] for attempt in middle(ben)["attempts"]] == [True, False]
    for phone in (cy, tv):
        await phone.until(lambda view: "giraffe" in str(view))
        assert not any("eleph" in frame for frame in phone.heard)


async def test_no_screen_is_sent_invisibles_seed_or_a_card_that_is_face_down(server, phones):
    ana, ben = await gathered(phones, "invisible", "Ben")
    screens = [ben, await phones.visit(ana.code, "TV")]
    await ana.start(draw_by_hand=True)
    screens += [await phones.join(ana.code, "Cy"), await phones.visit(ana.code, "Ben")]
    server.kill()
    server.start()
    screens += [await phones.visit(ana.code, name) for name in ("Ben", "TV")]
    sent = "".join(frame for phone in screens for frame in phone.heard)
    assert '"to_draw"' in sent
    assert not any(word in sent for word in ("seed", "showing", "odd_one"))
