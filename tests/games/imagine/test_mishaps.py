"""What goes wrong in Imagine at real parties, over real sockets."""

import asyncio

import pytest

from tests.support.rounds import FIVE_MINUTES, answer, gathered, in_a_round, middle, scored

pytestmark = pytest.mark.shared_server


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
