"""A scripted lesson on a real server, which writes down what happens as it is played.

Chance decides who builds which word. So the first game's script goes by the word and by a guesser's
place among its guessers, which fixes each word's figures, and `truth` has each pupil's.
"""

from typing import NamedTuple

from tests.support.phone import secret_of

TEACHER, PUPILS = "Ms Roy", ["Ben", "Chloé", "=Di", "<i>Ed"]
FISH, CAT, APPLE, DOG = "le poisson", "le chat", "la pomme", "-le <b>chien"
ENIGMAS = [
    {"answer": FISH, "clue": "Animal", "also": ["la poiscaille"], "meaning": "fish"},
    {"answer": CAT, "clue": "Animal", "also": [], "meaning": "cat"},
    {"answer": APPLE, "clue": "Food", "also": [], "meaning": "apple"},
    {"answer": DOG, "clue": "Pet", "also": [], "meaning": "=dog"},
]
NEAR_MISS, ACCEPTED, MARKUP = "le poison", "reinette", "<img src=x>"
SCRIPT = {
    FISH: [[NEAR_MISS, FISH], ["requin", "requin"], ["=1+1", "Requin"]],
    CAT: [[CAT], [CAT], [CAT]],
    APPLE: [[ACCEPTED], [APPLE], []],
    DOG: [[MARKUP], [], []],
}
_PICTURE = [[1, "oval", [1200, 900]]]


class Fact(NamedTuple):
    game: int
    player: str
    answer: str
    role: str
    solved: bool
    guesses: tuple[str, ...] = ()


class Lesson:
    def __init__(self, http, teacher, pupils):
        self.http, self.teacher, self.pupils = http, teacher, pupils
        self.code = teacher.code
        self.truth = []

    @classmethod
    async def begin(cls, phones, **marking):
        teacher = await phones.host(TEACHER, "imagine")
        assert await teacher.ask("classroom", on=True) is None
        pupils = {name: await phones.join(teacher.code, name) for name in PUPILS}
        lesson = cls(phones.http, teacher, pupils)
        pack = {"name": "Unit 3", "enigmas": ENIGMAS} | marking
        async with phones.http.put("/packs/u3", json=pack, headers=_bearer(TEACHER)) as response:
            assert response.status == 200
        assert await teacher.ask("use_pack", id="u3", mixed=False) is None
        return lesson

    async def get(self, path, name=TEACHER):
        async with self.http.get(f"/r/{self.code}/{path}", headers=_bearer(name)) as response:
            await response.read()
            return response

    async def catch_up(self):
        """A request that changes nothing brings a phone's view up to date."""
        for phone in self.teacher, *self.pupils.values():
            await phone.ask("to_lobby", game_number=10**6)

    async def order(self, kind, **fields):
        await self.catch_up()
        number = self.teacher.view["game_number"]
        assert await self.teacher.ask(kind, game_number=number, **fields) is None
        await self.catch_up()

    def seat(self, name):
        return self.pupils[name].view["you"]["seats"][0]

    def _note(self, *fact):
        self.truth.append(Fact(self.teacher.view["game_number"], *fact))

    async def play_at_once(self):
        await self.teacher.start(style="at_once", rounds=1, unhurried=True, hints=False)
        built = {}
        for name, phone in self.pupils.items():
            word = (await phone.see_scene("making"))["offers"][0]["answer"]
            built[self.seat(name)] = name, word
            assert await phone.move("imagine.choose", number=1) is None
            assert await phone.move("imagine.arrange", picture=_PICTURE) is None
        for phone in self.pupils.values():
            assert await phone.move("imagine.done") is None
        for number in range(1, len(built) + 1):
            for phone in self.pupils.values():
                await phone.until(lambda view, n=number: _on_show(view).get("number") == n)
            await self._guess(*built[_on_show(phone.view)["maker"]])
            # The game may have moved on by itself.
            await self.teacher.ask("skip", game_number=1, round=await self._closed_round(number))
        await self.teacher.until(lambda view: view["table"]["scores"]["winners"] is not None)

    async def _closed_round(self, number):
        await self.catch_up()
        shown = _on_show(self.teacher.view)
        return self.teacher.view["table"]["scores"]["round"] if shown.get("number") == number else 0

    async def _guess(self, maker, word):
        guessers = [name for name in self.pupils if name != maker]
        solved = [bool({word, ACCEPTED} & {*texts}) for texts in SCRIPT[word]]
        self._note(maker, word, "giver", any(solved))
        for name, texts, got in zip(guessers, SCRIPT[word], solved, strict=True):
            self._note(name, word, "guesser", got, tuple(texts))
            for text in texts:
                assert await self.pupils[name].move("imagine.guess", text=text) is None
            if ACCEPTED in texts:
                accept = {"seat": self.seat(name), "text": ACCEPTED}
                assert await self.pupils[maker].move("imagine.accept", **accept) is None
            elif not got:
                assert await self.pupils[name].move("imagine.pass") is None

    async def play_a_turn(self):
        """Ben gives. Ed guesses wrongly and is removed, and Chloé is quicker than Di."""
        await self.order("to_lobby")
        await self.teacher.start(starter=self.seat("Ben"), unhurried=True)
        await self.catch_up()
        ben, chloe, _, ed = self.pupils.values()
        caller = ben.game["scene"]["caller"]
        name = next(name for name in self.pupils if self.seat(name) == caller)
        assert await self.pupils[name].move("imagine.call", number=1) is None
        await ben.see_scene("choosing")
        assert await ben.move("imagine.announce") is None
        word = ben.game["scene"]["answer"]
        assert await ben.move("imagine.arrange", picture=_PICTURE) is None
        assert await ed.move("imagine.guess", text="zut") is None
        assert await self.teacher.ask("remove", seat=self.seat("<i>Ed")) is None
        del self.pupils["<i>Ed"]
        assert await chloe.move("imagine.guess", text=word) is None
        await self.order("end")
        self._note("Ben", word, "giver", True)
        self._note("Chloé", word, "guesser", True, (word,))
        self._note("=Di", word, "guesser", False)
        self._note("<i>Ed", word, "guesser", False, ("zut",))

    async def play_whispers(self):
        """Everybody builds a word. Ben names his picture rightly, and the others do not."""
        await self.order("to_lobby")
        assert await self.teacher.ask("choose_game", game="whispers") is None
        await self.teacher.start(name_seconds=900)
        built = {}
        for x, (name, phone) in enumerate(self.pupils.items(), 1000):
            await phone.see_scene("choosing")
            assert await phone.move("whispers.choose", index=0) is None
            built[x] = name, phone.game["scene"]["words"]
            assert await phone.move("whispers.arrange", picture=[[1, "oval", [x, 900]]]) is None
            assert await phone.move("whispers.done") is None
        for name, phone in self.pupils.items():
            maker, word = built[(await phone.see_scene("naming"))["picture"][0][2][0]]
            text = word if name == "Ben" else "bof"
            assert await phone.move("whispers.name", text=text) is None
            self._note(maker, word, "giver", name == "Ben")
            self._note(name, word, "guesser", name == "Ben", (text,))
        await self.order("end")


def _bearer(name):
    return {"Authorization": f"Bearer {secret_of(name)}"} if name else {}


def _on_show(view):
    return view["table"]["game"]["scene"].get("own") or {}
