"""Plays the same moves from the same seeds in whichever version runs it, and prints every view."""

from random import Random

from seethrough.api import RefusedError, imagine, invisible, play
from seethrough.protocol.messages import encode

THREE = ["Ana", "Ben", "Cy"]
GAMES = {
    "invisible": (invisible.Settings(cards=12), THREE, []),
    "burning": (invisible.Settings(cards=10, variant="burning", characters="both"), THREE, []),
    "risk": (invisible.Settings(cards=8, variant="risk", draw_by_hand=True), THREE, []),
    "against bots": (invisible.Settings(cards=12, characters="witch"), ["Ana"], ["easy", "hard"]),
    "imagine": (imagine.Settings(), THREE, []),
    "together": (imagine.Settings(cards="box"), ["Ana", "Ben"], []),
    "own enigmas": (imagine.Settings(own_enigmas=True, laps=1), THREE, []),
    "a bot gives too": (imagine.Settings(laps=1), ["Ana", "Ben"], ["easy"]),
    "quiz": (imagine.Settings(quiz=True), ["Ana"], ["medium"]),
}


def invisible_move(table, name, names, luck):
    view = table.view(name)
    if isinstance(view.middle, invisible.FaceUp):
        right = invisible.answer(view.middle.face.showing)
        token = right if luck.random() < 0.7 else luck.choice(invisible.TOKENS)
        return invisible.TouchToken(view.round, token, table.now - view.middle.opened)
    return luck.choice([invisible.Draw, invisible.Wake])(view.round)


def imagine_move(table, name, names, luck):
    view = table.view(name)
    match view.scene:
        case imagine.Calling():
            return imagine.Call(view.round, luck.randint(1, 8))
        case imagine.Inventing():
            return imagine.Invent(view.round, f"lighthouse {view.round}", "Place")
        case imagine.Acting(answer=str()):
            pose = imagine.Pose(luck.randint(0, 2400), luck.randint(0, 2400))
            piece = imagine.Piece(1, luck.choice(imagine.cards()), pose)
            return imagine.Arrange(view.round, (piece,), table.now)
        case imagine.Acting(clue=clue):
            known = [answer for other in names if (answer := table.view(other).scene.answer)]
            guesses = [*known, "wheelbarrow"] if known else imagine.answers(clue)
            return imagine.Guess(view.round, luck.choice(guesses))
        case _:
            return imagine.Announce(view.round)


def story(settings, names, bots, seed):
    table, luck, steps = play(settings, names, bots=bots, seed=seed), Random(seed), []
    choose = invisible_move if isinstance(settings, invisible.Settings) else imagine_move
    while table.winners is None:
        name, refusal = luck.choice(names), None
        try:
            table.move(name, choose(table, name, names, luck))
        except RefusedError as error:
            refusal = error.code
        table.wait(luck.randint(100, 3000))
        steps.append({"refusal": refusal, "view": table.view(name), "scores": table.scores})
    return {"steps": steps, "winners": table.winners, "seats": table.seats}


if __name__ == "__main__":
    stories = {name: story(*game, seed) for seed, (name, game) in enumerate(GAMES.items())}
    print(encode(stories).decode())
