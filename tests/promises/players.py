"""The players of one room. They speak only the documented protocol, so any version suits them."""

from seethrough.api import imagine, invisible
from tests.promises import together

HOST = "Ana"


class Players:
    def __init__(self, phones, code):
        self.code = code
        self.phones = {}
        self.played = []
        """The answers that people have acted."""
        self.dealt = set()
        """The answers on the cards that people have been dealt."""
        self._opener = phones

    async def arrive(self, *names, **greeting):
        """Each goes back to their seat, or takes one."""
        for name in names:
            phone = self.phones[name] = await self._opener.visit(self.code, name, **greeting)
            if teaches(phone.view):
                continue
            if not phone.view["you"]["seats"]:
                assert await phone.ask("join", name=name) is None
            await self.host.until(lambda view, name=name: _is_present(view, name))

    async def drop_out(self, name):
        await self.phones.pop(name).hang_up()
        await self.host.until(lambda view: not _is_present(view, name))

    async def leave(self, name):
        assert await self.phones[name].ask("leave", seat=self.seat(name)) is None
        await self.drop_out(name)

    @property
    def host(self):
        return self.phones[HOST]

    @property
    def game(self):
        return self.host.game

    @property
    def is_over(self):
        return self.host.view["table"]["scores"]["winners"] is not None

    def seat(self, name):
        return next(seat["id"] for seat in self.host.view["seats"] if seat["name"] == name)

    def holder(self, seat):
        """The phone that has this seat. None for a bot's."""
        return next((p for p in self.phones.values() if seat in p.view["you"]["seats"]), None)

    async def ask(self, kind, **fields):
        assert await self.host.ask(kind, **fields) is None, (kind, fields)

    async def control(self, kind, **fields):
        """Makes a request about the game on the table."""
        await self.ask(kind, game_number=self.host.view["game_number"], **fields)

    async def move(self, seat, kind, **fields):
        move = {"type": kind, "round": self.game["round"], **fields}
        number = self.host.view["game_number"]
        refusal = await self.holder(seat).ask("move", game_number=number, seat=seat, move=move)
        assert refusal is None, (move, refusal)

    async def finish(self):
        """Plays until the rules end the game."""
        if self.game["game"] in together.GAMES:
            await together.play_until(self, lambda: self.is_over)
        while not self.is_over:
            await (self.next_card() if self.game["game"] == "invisible" else self.turn())

    # Invisible

    async def face_up(self):
        """Brings on the next card. False if the game ends first."""
        while not self.is_over and (middle := self.game["middle"])["type"] != "face_up":
            if middle["type"] == "to_draw":
                await self.move(middle["drawer"], "invisible.draw")
            elif middle.get("why") == "dozing":
                await self.move(self.seat(HOST), "invisible.wake")
            await self.host.until(lambda _, seen=middle: self.game["middle"] != seen)
        return not self.is_over

    async def touch(self, name, *, rightly=True):
        answer = invisible.answer(self.game["middle"]["face"]["showing"])
        token = answer if rightly else next(t for t in self.game["tokens"] if t != answer)
        await self.move(self.seat(name), "invisible.touch", token=token, after=0)

    async def next_card(self, name=HOST, *, rightly=True):
        if await self.face_up():
            await self.touch(name, rightly=rightly)
            if self.game["variant"] == "everyone":
                for other in self.phones.keys() - {name}:
                    await self.touch(other)
            await self.host.until(lambda _: self.game["middle"]["type"] != "face_up")

    # Imagine

    @property
    def scene(self):
        return self.game["scene"]

    async def next_turn(self):
        """Cuts short the showing of the last answer."""
        if self.scene["type"] == "revealing":
            round_, number = self.game["round"], self.host.view["game_number"]
            # The answer may have run its time meanwhile.
            assert await self.host.ask("skip", game_number=number, round=round_) in (
                None,
                "too_late",
            )

    async def act(self):
        """Goes on until a card lies on the table, and gives the answer unless a bot has it."""
        giver, round_ = self.game["giver"], self.game["round"]
        if (phone := self.holder(giver)) is None:
            await self.host.until(lambda _: self.scene.get("open"))
            return None
        if self.scene["type"] == "calling":
            await self.move(self.scene["caller"], "imagine.call", number=3)
        await phone.until(lambda view: _has_reached(view, self.host.view))
        if card := phone.game["scene"].get("card"):
            self.dealt |= {line["answer"] for line in card["lines"]}
            await self.move(giver, "imagine.announce")
        elif phone.game["scene"]["type"] == "inventing":
            await self.move(giver, "imagine.invent", answer=f"señal {round_}", clue="Ours")
        heart = [1, "heart", [1200, 900, round_, 100, True, 40]]
        await self.move(giver, "imagine.arrange", picture=[heart], at=100)
        frame = {"type": "motion", "round": round_, "at": 130, "poses": [[1, [1300, 900]]]}
        await phone.socket.send_json(frame)
        await self.move(giver, "imagine.arrange", picture=[heart, [2, "star", [9, 9]]], at=200)
        await self.host.until(lambda _: self.scene.get("arranged_at") == 200)
        answer = phone.game["scene"]["answer"]
        if answer not in self.played[-1:]:
            self.played.append(answer)
        return answer

    async def turn(self, solver=None):
        """Someone who has guessed least gets it. Nobody gets a bot's."""
        await self.next_turn()
        if self.is_over:
            return
        if (answer := await self.act()) is None:
            await self.control("skip", round=self.game["round"])
        else:
            people = filter(self.holder, self.game["guessers"])
            behind = min(people, key=lambda seat: self.game["successes"][str(seat)])
            await self.move(self.seat(solver) if solver else behind, "imagine.guess", text=answer)
        await self.host.see_scene("revealing")

    async def crack(self):
        """Tries every answer that fits a bot's clue."""
        await self.act()
        for answer in imagine.answers(self.scene["clue"]):
            if self.scene["type"] == "acting":
                await self.host.move("imagine.guess", text=answer)
        await self.host.see_scene("revealing")


def teaches(view):
    return view.get("classroom") and view["you"]["host"]


def _is_present(view, name):
    return any(seat["name"] == name and seat["present"] for seat in view["seats"])


def _has_reached(view, hosts):
    """Whether a giver's view is of the host's turn, with its number called."""
    if view["game_number"] != hosts["game_number"] or not view["table"]:
        return False
    game = view["table"]["game"]
    return game["round"] == hosts["table"]["game"]["round"] and game["scene"]["type"] != "calling"
