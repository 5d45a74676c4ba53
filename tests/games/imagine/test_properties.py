"""What holds all through any game of Imagine."""

from random import Random

import msgspec
from hypothesis import given, settings
from msgspec.structs import replace

from seethrough.games.imagine import GAME
from seethrough.games.imagine.state import Acting, Attempt, Calling, Choosing
from seethrough.kernel.contract import Play, Viewer
from seethrough.pictures.dealing import Deck
from seethrough.pictures.enigmas import Enigma, built_in
from tests.support.playthrough import playthroughs

DECK = built_in()
any_game = given(playthroughs(GAME))
briefly = settings(max_examples=30)


def seen(state, viewer):
    return msgspec.json.encode(GAME.view(state, viewer))


def ended(moment):
    records = getattr(moment.result, "records", ())
    return [record.body for record in records if record.kind == "turn"]


def with_other_secrets(state, viewer, luck):
    """The same game, but for everything that this viewer must not know."""
    phase = state.phase
    match phase:
        case Calling():
            phase = replace(phase, lines=tuple(luck.sample(list(DECK), 8)))
        case Choosing():
            lines = tuple(luck.sample(list(DECK), 8))
            phase = replace(phase, lines=lines, index=luck.randrange(8), swapped=not phase.swapped)
        case Acting(line=line):
            if isinstance(line, Enigma):
                line = replace(line, answer="something else")
            else:
                line = luck.choice([id_ for id_, e in DECK.items() if e.clue == DECK[line].clue])
            known = (a for a in phase.attempts if not a.close or a.seat in viewer.seats)
            attempts = (Attempt(998, "a near miss", close=True), *known)
            phase = replace(phase, line=line, attempts=attempts, solved_at={998: 0})
    memory = dict.fromkeys(luck.sample(list(DECK), 20), True)
    return replace(state, phase=phase, seed=state.seed + 1, deck=Deck(memory=memory))


@briefly
@any_game
def test_no_view_but_the_givers_depends_on_a_secret(play):
    luck = Random(play.seed)
    for turn in play.turns():
        state = turn.after
        others = tuple(player.seat for player in state.players if player.seat != state.giver)
        for viewer in (Viewer(), Viewer(others), *(Viewer((seat,)) for seat in others)):
            assert seen(with_other_secrets(state, viewer, luck), viewer) == seen(state, viewer)


@briefly
@any_game
def test_not_even_the_givers_view_tells_the_seed_or_what_is_still_to_come(play):
    for turn in play.turns():
        giver = Viewer((turn.after.giver,))
        other = replace(turn.after, seed=play.seed + 1, deck=Deck())
        assert seen(other, giver) == seen(turn.after, giver)


@briefly
@any_game
def test_every_game_ends_if_people_keep_playing_and_repeats_no_enigma(play):
    moments = list(play.turns(limit=5000, upsets=0))
    assert GAME.scoreboard(moments[-1].after).winners
    turns = [turn for moment in moments for turn in ended(moment)]
    played = [turn.enigma.id for turn in turns if turn.enigma and turn.enigma.id]
    assert len(set(played)) == len(played)


@briefly
@any_game
def test_a_move_wins_nobody_more_than_a_point_and_only_by_solving_the_turn(play):
    for turn in play.turns():
        before, after = turn.before, turn.after
        if isinstance(turn.event, Play) and after.points != before.points:
            assert [each.ending for each in ended(turn)] == ["solved"]
            assert {n - before.points.get(seat, 0) for seat, n in after.points.items()} <= {0, 1}
