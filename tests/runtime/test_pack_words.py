"""Finding the words of a pack that the filter must let through."""

import asyncio
from itertools import product

from seethrough.pictures.enigmas import Enigma, Pack
from seethrough.runtime.pack_words import MOST_WORDS, pack_words
from seethrough.runtime.preload import preload_filter

ENDINGS = ["".join(letters) for letters in product("bdgmnprt", "aeiou", "bdgmnprt", "aeiou")]


async def test_only_words_that_would_be_stopped_are_kept():
    enigmas = Enigma("the penis", "Sex", ("cock",), "pene"), Enigma("the heart", "Body")
    assert set(await pack_words(Pack("Biology", enigmas))) == {"penis", "sex", "cock", "pene"}


async def test_a_room_saves_few_words_however_rude_its_pack():
    pack = Pack("Rude", tuple(Enigma(f"fuck{ending}", "Word") for ending in ENDINGS))
    assert len(await pack_words(pack)) == MOST_WORDS


async def test_other_rooms_get_their_turns_while_a_long_pack_is_searched():
    await preload_filter()
    pack = Pack("Long", tuple(Enigma(f"lu{ending}", "Word") for ending in ENDINGS))
    searching, turns = asyncio.create_task(pack_words(pack)), 0
    while not searching.done():
        turns += 1
        await asyncio.sleep(0)
    assert turns > len(ENDINGS) / 50
