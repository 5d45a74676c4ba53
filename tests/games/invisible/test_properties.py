"""What holds all through any game of Invisible."""

from collections import Counter
from random import Random

import msgspec
from hypothesis import given, settings
from msgspec.structs import replace

from seethrough.games.invisible import GAME
from seethrough.games.invisible.cards import deck
from seethrough.games.invisible.state import Racing, Waiting, Won
from seethrough.kernel.contract import Viewer
from tests.games.invisible.driver import invisible, missing
from tests.support.playthrough import playthroughs

VIEWERS = [Viewer(), Viewer((1,)), Viewer((2,)), Viewer((1, 2))]
any_game = given(playthroughs(GAME))
briefly = settings(max_examples=30)


def in_play(state):
    return Counter([*state.pile, *(card for hand in state.hands.values() for card in hand)])


def seen(state, *, without=()):
    """What each viewer is sent, less the fields with these names."""

    def strip(value):
        if not isinstance(value, dict):
            return value
        return {key: strip(inner) for key, inner in value.items() if key not in without}

    views = (msgspec.to_builtins(GAME.view(state, viewer)) for viewer in VIEWERS)
    return [msgspec.json.encode(strip(view)) for view in views]


@any_game
def test_no_card_is_lost_or_doubled(play):
    for turn in play.turns():
        before, after = turn.before, turn.after
        assert max(in_play(after).values(), default=1) == 1
        just_won = isinstance(after.phase, Won) and not isinstance(before.phase, Won)
        if just_won and play.settings.variant != "burning":
            assert in_play(after) + Counter([after.phase.card]) == in_play(before)
        elif after.play_off and not before.pile and after.pile:
            assert len(after.pile) == play.settings.cards
        else:
            assert in_play(after) == in_play(before)


@any_game
def test_every_card_taken_is_on_someones_pile(play):
    taken = 0
    for turn in play.turns():
        if isinstance(won := turn.after.phase, Won) and not isinstance(turn.before.phase, Won):
            right = sum(touch.deciding for touch in won.heats[0].touches)
            taken += right + len(won.takers) if play.settings.variant == "everyone" else 1
        assert sum(t.face_up + t.face_down for t in turn.after.tallies.values()) == taken


@any_game
def test_every_game_ends_with_one_winner_if_people_keep_playing(play):
    *_, last = play.turns(limit=5000, upsets=0)
    winners = GAME.scoreboard(last.after).winners
    if play.settings.variant == "everyone":
        # It has no play-off, so those who are level in both points and time share the win.
        results = {(last.after.tally(s).points, last.after.total_times.get(s, 0)) for s in winners}
        assert len(results) == 1
    else:
        assert len(winners) == 1


@briefly
@any_game
def test_no_view_tells_what_is_in_the_pile_or_a_hand(play):
    luck = Random(play.seed)
    box = [*deck("wizard"), *deck("witch")]
    for turn in play.turns():
        state = turn.after
        face_up = state.pile[:1] if isinstance(state.phase, Racing) else ()
        pile = (*face_up, *luck.sample(box, len(state.pile) - len(face_up)))
        hands = {seat: tuple(luck.sample(box, len(hand))) for seat, hand in state.hands.items()}
        assert seen(replace(state, pile=pile, hands=hands)) == seen(state)


@briefly
@any_game
def test_no_view_tells_the_seed_beyond_where_loose_things_stand(play):
    for turn in play.turns():
        other = replace(turn.after, seed=play.seed + 1)
        assert seen(other, without=["places"]) == seen(turn.after, without=["places"])


@briefly
@any_game
def test_no_view_tells_when_the_card_will_show(play):
    for turn in play.turns():
        if isinstance(turn.after.phase, Waiting):
            later = replace(turn.after, phase=Waiting(turn.after.phase.until + 123))
            assert seen(later) == seen(turn.after)


def test_no_view_tells_which_wrong_token_was_touched():
    one, other = invisible(top_card=missing("hat")), invisible(top_card=missing("hat"))
    one.touch("ana", "wand", after=400)
    other.touch("ana", "owl", after=400)
    assert seen(one.state) == seen(other.state)
