"""What goes wrong at real parties, in both games, over real sockets."""

import asyncio

import pytest

from tests.support.rounds import answer, gathered, in_a_round, middle, scored

pytestmark = pytest.mark.shared_server

both_games = pytest.mark.parametrize("game", ["invisible", "imagine"])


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
