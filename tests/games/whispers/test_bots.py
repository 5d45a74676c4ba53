"""Bots build what they have a scene for, and name what they can see."""

from random import Random

from msgspec.structs import replace

from seethrough.api import play, whispers
from seethrough.games.whispers import bots
from seethrough.kernel.bots import Advice, Bot
from tests.games.whispers.driver import Table, signed


def test_one_person_and_two_blind_bots_play_to_the_end_and_only_the_person_is_waited_for():
    table = play(whispers.Settings(), ["Ana"], bots=["easy", "hard"])
    for moves in (
        [(whispers.Write, "an umbrella"), (whispers.Arrange, signed(1)), (whispers.Done, True)],
        [(whispers.Name, "no such thing")],
        [(whispers.Arrange, signed(1)), (whispers.Done, True)],
    ):
        table.wait(1)
        for kind, field in moves:
            table.move("Ana", kind(table.view("Ana").round, field))
    assert isinstance(table.view("Ana").scene, whispers.Revealing)
    while table.winners is None:
        table.wait()
    chains = {chain.links[0].words: chain.links for chain in table.view("Ana").scene.chains}
    _, _, by_a_bot = chains["an umbrella"]
    assert "half-disc" in [piece.card for piece in by_a_bot.picture]
    assert "no such thing" in [links[-1].words for links in chains.values()]


def test_a_bot_asks_about_its_own_picture_and_says_the_answer_or_passes():
    table = Table(3)
    table.play_step()
    seen, another = table.view(1), table.view(2)

    def plan(view, advice=None):
        (only,) = bots.plan(view, Bot(1, "hard", Random(1), now=50, advice=advice))
        return only

    question = plan(seen).question
    assert question.picture == seen.scene.picture
    answered = Advice(question, 50, ("egg", "rugby ball"))
    assert plan(seen, answered).move == whispers.Name(seen.round, "egg")
    assert plan(seen, answered).at < plan(another, answered).at
    assert plan(another, answered).question.picture == another.scene.picture
    assert plan(seen, Advice(question, 50, None)).move == whispers.Done(seen.round)


def test_what_a_bot_says_to_germans_is_not_taken_for_english():
    table = Table(3, languages=["de", "de", "en"])
    table.reseat(replace(player, bot=player.seat == 3) for player in table.players)
    table.play_step()
    table.play_step("Gift")
    assert [table.scene(seat).words for seat in (1, 2)] == ["Gift", "Gift"]
