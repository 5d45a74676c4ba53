"""How to play Imagine at random."""

from hypothesis import strategies as st

from seethrough.games import imagine
from seethrough.pictures.enigmas import built_in
from tests.games.imagine.driver import pieces

SETTINGS = st.builds(
    imagine.Settings,
    cards=st.sampled_from(["box", "resizable", "free"]),
    seconds=st.sampled_from([None, 10, 120]),
    own_enigmas=st.booleans(),
    laps=st.sampled_from([1, 2, 5]),
    starter=st.sampled_from([None, 2]),
    show_wrong_guesses=st.booleans(),
    unhurried=st.booleans(),
)


def likely_moves(seen, luck):
    """A guesser cannot know the answer, so they try enigmas that have the right clue."""
    made, round_ = imagine.moves, seen.round
    match seen.scene:
        case imagine.view.Choosing():
            return [made.Choose(round_, luck.randint(1, 8)), made.Announce(round_)]
        case imagine.view.Inventing():
            return [made.Invent(round_, luck.choice(["horse", "teapot", ""]), "Ours")]
        case imagine.view.Acting(answer=None, clue=clue):
            fitting = [enigma.answer for enigma in built_in().values() if enigma.clue == clue]
            guesses = luck.sample(fitting, 3) if fitting else ["horse", "house", "teapot"]
            vote = made.Vote(round_, luck.choice(["foul", "give_up"]), luck.random() < 0.7)
            return [*(made.Guess(round_, guess) for guess in guesses), vote]
        case imagine.view.Acting():
            cards = luck.choices(["oval", "eye", "star", "wheel", "finger"], k=luck.randint(0, 3))
            arrange = made.Arrange(round_, pieces(*cards, size=luck.choice([100, 100, 150])))
            award = made.Award(round_, tuple(luck.choices(seen.guessers, k=luck.randint(1, 2))))
            return [arrange, award] * 4 + [made.GiveUp(round_)]
        case _:
            return [made.Call(round_, luck.randint(1, 8))]
