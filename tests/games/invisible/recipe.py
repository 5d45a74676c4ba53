"""How to play Invisible at random."""

from hypothesis import strategies as st

from seethrough.games.invisible import moves, state, view
from seethrough.games.invisible.cards import TOKENS, answer

SETTINGS = st.builds(
    state.Settings,
    characters=st.sampled_from(["wizard", "witch", "both"]),
    variant=st.sampled_from(["normal", "burning", "risk", "everyone"]),
    draw_by_hand=st.booleans(),
    seconds=st.sampled_from([5, 20, None]),
    cards=st.integers(5, 12),
)


def likely_moves(seen, luck):
    after = luck.choice([300, 302, 900, luck.randrange(3000)])
    match seen.middle:
        case view.FaceUp(face=face) | view.Taken(face=face):
            right = moves.TouchToken(seen.round, answer(face.showing), after)
            guess = moves.TouchToken(seen.round, luck.choice(TOKENS), after)
            return [right, right, guess, moves.StillLooking(seen.round, after)]
        case _:
            return [moves.Draw(seen.round), moves.Wake(seen.round)]
