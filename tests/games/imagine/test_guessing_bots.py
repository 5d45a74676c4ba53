"""Guessing bots on a fake clock, with a real process standing in for the model."""

import asyncio
from contextlib import AsyncExitStack
from itertools import count, pairwise

import msgspec
import pytest
from msgspec.structs import replace

from seethrough.games.imagine import moves
from seethrough.games.imagine.state import Settings
from seethrough.pictures.enigmas import Enigma, Pack, built_in
from seethrough.pictures.picture import Piece
from seethrough.pictures.pose import Pose
from seethrough.pictures.vision.client import MOST_FROM_A_PACK, VisionClient
from seethrough.pictures.vision.messages import Look
from seethrough.room import events
from seethrough.runtime.bots import LiveBots
from seethrough.runtime.pack_library import PackLibrary
from tests.support import stand_in_model
from tests.support.party import lobby
from tests.support.phone import PATIENCE

# No candidate is near these, so the bots guess on and on.
SECRET, OTHER_SECRET = Enigma("quokka", "Animal"), Enigma("axolotl", "Animal")


def _only_notes(plan):
    return plan.move is None and plan.question is None


class Table:
    """Ana gives, and Ben and the bots guess."""

    def __init__(self, record, secret, levels, pack, language, settings):
        self.record = record
        self.vision = VisionClient(stand_in_model.command(record))
        self.looked = asyncio.Event()
        library = PackLibrary(None, [pack] if pack else [])
        self.bots = LiveBots(self.vision, library, self.looked.set)
        self.party = party = lobby("ana", "ben", bot_levels=levels)
        party.happen(events.AdviserChanged(works=True))
        for name in ("ana", "ben"):
            party.happen(events.Spoke(name, language))
        assert party.ask("ana", events.Configure(Settings(starter=1, **settings))) is None
        if pack:
            use = events.UsePack(library.offered()[0].id)
            assert party.happen(events.Asked("ana", next(party._ids), use, pack)) is None
        assert party.happen(events.Asked("ana", next(party._ids), events.Start(0), pack)) is None
        while type(self.scene).__name__ != "Choosing":
            party.move_on()
        self.move("ana", moves.Announce)
        sitting = party.room.sitting
        state = replace(sitting.state, phase=replace(sitting.state.phase, line=secret))
        party.room = replace(party.room, sitting=replace(sitting, state=state))

    @property
    def scene(self):
        return self.party.table.game.scene

    @property
    def due(self):
        """When a bot next guesses or asks, once each has noted when it will."""
        room, now = self.party.room, self.party.now
        while (
            (coming := self.bots.next(room, now)) and coming.at <= now and _only_notes(coming.plan)
        ):
            self.bots.carry_out(room, now, coming)
        return coming and coming.at

    @property
    def looks(self):
        return msgspec.json.Decoder(Look).decode_lines(self.record.read_bytes())

    def move(self, name, kind, *fields):
        move = kind(self.party.table.game.round, *fields)
        assert self.party.ask(name, events.MakeMove(1, self.party.seat(name), move)) is None

    def lay(self, x=1200):
        self.move("ana", moves.Arrange, (Piece(1, "zigzag", Pose(x, 900)),))

    async def guesses(self, how_many, while_looking=lambda: None):
        """The time, seat and text of each."""
        party, made = self.party, []
        async with asyncio.timeout(PATIENCE):
            while len(made) < how_many:
                await asyncio.sleep(0)
                if (due := self.due) is None:
                    while_looking()
                    await self.looked.wait()
                    self.looked.clear()
                    continue
                party.now = max(party.now, due)
                if guess := self.bots.carry_out(
                    party.room, party.now, self.bots.next(party.room, party.now)
                ):
                    assert party.happen(guess) is None
                    made.append((party.now, guess.request.seat, guess.request.move.text))
        return made


@pytest.fixture
async def table(tmp_path):
    numbers = count()
    async with AsyncExitStack() as stack:

        def make(secret=SECRET, levels=("hard",), pack=None, language="en", **settings):
            made = Table(tmp_path / str(next(numbers)), secret, levels, pack, language, settings)
            stack.push_async_callback(made.vision.close)
            stack.callback(made.bots.close)
            return made

        yield make


def texts(guesses):
    return [text for _, _, text in guesses]


@pytest.mark.parametrize(
    ("secrets", "pack"),
    [
        (("cat", "giraffe"), None),
        ((SECRET, OTHER_SECRET), Pack("Odd animals", (SECRET, OTHER_SECRET))),
    ],
)
async def test_another_secret_under_the_same_table_changes_nothing(table, secrets, pack):
    played = []
    for secret in secrets:
        game = table(secret, levels=("hard", "easy"), pack=pack)
        game.lay()
        game.move("ben", moves.Guess, "teapot")
        guesses = await game.guesses(2)
        game.lay(x=600)
        guesses += await game.guesses(2)
        assert len(game.looks) == 2
        played.append((game.record.read_bytes(), guesses))
    assert played[0] == played[1]


async def test_a_near_miss_that_is_hidden_from_guessers_is_hidden_from_the_model(table):
    game = table()
    game.lay()
    game.move("ben", moves.Guess, "teapot")
    game.move("ben", moves.Guess, "quokka or teapot")
    assert [attempt.close for attempt in game.scene.attempts] == [False, True]
    await game.guesses(1)
    assert game.looks[0].wrong == ("teapot",)


async def test_bots_share_a_look_and_repeat_nothing_on_show(table):
    alone = table()
    alone.lay()
    best, second = texts(await alone.guesses(2))

    game = table(levels=("hard", "hard", "medium"))
    game.lay()
    assert texts(await game.guesses(1)) in ([best], [second])
    game.move("ben", moves.Guess, f"The {second.upper()}")
    later = texts(await game.guesses(15))
    assert second not in later
    assert len(set(later)) == 15
    assert len(game.looks) == 1


@pytest.mark.parametrize("shown", [True, False])
async def test_a_bot_remembers_guesses_that_have_left_the_screen(table, shown):
    game = table(show_wrong_guesses=shown)
    game.lay()
    said = texts(await game.guesses(25))
    game.lay(x=600)
    said += texts(await game.guesses(1))
    game.lay()
    said += texts(await game.guesses(10))
    assert len(set(said)) == 36


async def test_a_bot_waits_for_a_card_and_then_keeps_a_human_pace(table):
    gaps = {}
    for level in ("hard", "medium", "easy"):
        game = table(levels=(level,))
        assert game.due is None
        game.lay()
        times = [game.party.now, *(at for at, _, _ in await game.guesses(10))]
        gaps[level] = [later - earlier for earlier, later in pairwise(times)]
    assert min(gaps["hard"]) > 3500
    assert sum(gaps["hard"]) < sum(gaps["medium"]) < sum(gaps["easy"])


async def test_a_picture_that_never_rests_is_guessed_at_all_the_same(table):
    game, places = table(), count(100)
    game.lay()
    await game.guesses(3, while_looking=lambda: game.lay(next(places)))
    assert len(game.looks) == 3


async def test_a_pause_holds_a_bots_guess_back_for_as_long_as_it_lasts(table):
    game = table()
    game.lay()
    due = game.due
    game.party.ask("ana", events.SetPaused(1, paused=True))
    assert game.due is None
    game.party.now += 60_000
    game.party.ask("ana", events.SetPaused(1, paused=False))
    assert game.due == due + 60_000


async def test_the_model_gets_the_pack_and_not_the_games_sample_of_it(table):
    others = tuple(Enigma(f"thing {n}", "Ours") for n in range(400))
    animals = tuple(Enigma(f"beast {n}", "Animal") for n in range(250))
    game = table(pack=Pack("Big", others + animals))
    game.lay()
    await game.guesses(1)
    assert game.looks[0].pack == (animals + others)[:MOST_FROM_A_PACK]


async def test_a_bot_speaks_french_where_nobody_speaks_english(table):
    game = table("firefighter", language="fr")
    game.lay()
    jobs = {e.answer for e in built_in("fr").values() if e.clue == game.scene.clue}
    assert set(texts(await game.guesses(1))) <= jobs
