"""How to play Whispers at random."""

from hypothesis import strategies as st

from seethrough.games.whispers import moves, view
from seethrough.games.whispers.state import Settings
from tests.games.whispers.driver import signed

SETTINGS = st.builds(
    Settings,
    cards=st.sampled_from(["box", "resizable", "free"]),
    build_seconds=st.sampled_from([10, 75]),
    pace=st.sampled_from(["auto", "host"]),
)


def likely_moves(seen, luck):
    round_, words = seen.round, luck.choice(["horse", "horse", "house", "teapot", ""])
    match seen.scene:
        case view.Choosing():
            return [moves.Choose(round_, luck.randrange(4)), moves.Write(round_, words)]
        case view.Building():
            arrange = moves.Arrange(round_, signed(luck.randrange(9)))
            return [arrange] * 3 + [moves.Done(round_, luck.random() < 0.8)]
        case view.Revealing(chain):
            link = luck.randint(0, len(chain.links))
            return [moves.Like(round_, chain.number, link, luck.random() < 0.8)]
        case _:
            return [moves.Name(round_, words)]
