"""How to play All at once at random."""

from hypothesis import strategies as st

from seethrough.api import at_once, imagine
from tests.games.imagine.driver import pieces

PLAIN = imagine.Settings(style="at_once")
SETTINGS = st.builds(
    imagine.Settings,
    style=st.just("at_once"),
    rounds=st.integers(1, 2),
    hints=st.booleans(),
    cards=st.sampled_from(["box", "resizable", "free"]),
    own_enigmas=st.booleans(),
    show_wrong_guesses=st.booleans(),
    quiz=st.just(False),
)


def likely_moves(seen, luck):
    round_, word = seen.round, luck.choice(["horse", "house", "teapot"])
    arrange = imagine.Arrange(
        round_, pieces(*luck.sample(["oval", "eye", "star"], luck.randint(0, 3)))
    )
    match seen.scene:
        case at_once.Making(enigma=None):
            return [
                imagine.Choose(round_, luck.randint(1, 3)),
                imagine.Invent(round_, word, "Ours"),
            ]
        case at_once.Making():
            return [arrange, arrange, at_once.Done(round_, luck.random() < 0.8)]
        case at_once.Showing(own=at_once.OnShow() as own):
            accepted = [at_once.Accept(round_, each.seat, each.text) for each in own.attempts]
            guess, like = imagine.Guess(round_, word), at_once.Like(round_, own.maker)
            return [*accepted, guess, guess, like, arrange, at_once.Pass(round_)]
        case _:
            return [at_once.Like(round_, luck.randint(1, 4))]
