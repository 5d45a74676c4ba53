"""What goes wrong in Invisible at real parties, over real sockets."""

import asyncio

import pytest

from tests.support.rounds import FIVE_MINUTES, answer, gathered, in_a_round, scored

pytestmark = pytest.mark.shared_server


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


async def test_a_clock_that_jumps_five_minutes_loses_no_race(phones):
    ana, ben = party = await gathered(phones, "invisible", "Ben")
    await ana.ask("head_start", seat=2, millis=5000)
    await in_a_round(party)
    assert await answer(ben, after=FIVE_MINUTES) is None
    await answer(ana)
    assert await scored(ana) == [0, 1]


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
