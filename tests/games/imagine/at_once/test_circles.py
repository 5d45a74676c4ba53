"""Rule 7, and that no circle, TV or rival is sent what it must not know."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from seethrough.api import at_once, imagine
from seethrough.games.imagine.at_once import MODE, state
from seethrough.games.imagine.at_once.circles import draw
from seethrough.kernel.contract import Participant, Viewer
from seethrough.pictures.enigmas import Enigma
from seethrough.room import events, gameplay
from tests.games.imagine.at_once.driver import begun, built, crowd
from tests.games.imagine.driver import pieces
from tests.support.playthrough import playthroughs


@pytest.mark.parametrize("size", [8, 9, 13, 28, 48])
def test_past_eight_the_room_splits_into_circles_of_four_to_six_that_mix_the_teams(size):
    game = begun(crowd(size), teams=2)
    circles = game.circles()
    assert sorted(name for circle in circles for name in circle) == sorted(crowd(size))
    assert {len(circle) for circle in circles} <= ({8} if size == 8 else {4, 5, 6})
    for circle in circles:
        teams = Counter(game.room.seat(game.seat(name)).team for name in circle)
        assert abs(teams[0] - teams[1]) <= 2


@pytest.mark.parametrize("rest", [{"present": False}, {"bot": True, "unadvised": True}])
@pytest.mark.parametrize(("able", "sizes"), [(3, [3]), (8, [8]), (9, [4, 5])])
def test_only_those_who_can_guess_count_towards_the_number_of_circles(rest, able, sizes):
    players = tuple(Participant(n, **(rest if n > able else {})) for n in range(1, 14))
    drawn = draw(players, Random(1))
    assert sorted(sum(seat <= able for seat in seats) for seats in drawn) == sizes
    assert sorted(seat for seats in drawn for seat in seats) == list(range(1, 14))


def test_a_latecomer_joins_a_circle_that_still_has_pictures_even_if_it_is_larger():
    game = begun(crowd(9))
    small, large = sorted(game.circles(), key=len)
    game.build(*crowd(9))
    while shown := game.on_show(small[0]):
        game.solve(*game.named(shown.guessers))
        game.wait(3000)
    game.join("late")
    assert game.on_show("late").round == game.on_show(large[0]).round


def test_a_skip_leaves_alone_only_the_circle_that_has_moved_on_since():
    game = begun(crowd(12))
    quick, slow = game.circles()
    game.build(*crowd(12))
    skip = events.SkipRound(1, game.table.scores.round)
    game.solve(*game.cast(quick[0])[1:])
    game.wait(3000)
    game.host(skip)
    shown = game.on_show(quick[0]), game.on_show(slow[0])
    assert [(each.number, each.closed) for each in shown] == [(2, False), (1, True)]


def test_a_bot_does_not_start_to_think_afresh_when_another_circle_moves_on():
    game = begun(crowd(8), bot_levels=["easy"] * 4, advised=True)
    quick, slow = game.circles()
    game.wait(1)
    game.build(*crowd(8))
    game.wait(1000)

    def plans():
        return [each for each in game.bot_plans if game.named([each.seat])[0] in slow]

    before = plans()
    game.host(events.SkipRound(1, game.on_show(quick[0]).round))
    assert (game.on_show(quick[0]).closed, game.on_show(slow[0]).closed) == (True, False)
    assert before
    assert plans() == before


def test_circles_are_drawn_afresh_each_round():
    game = begun(crowd(12))
    first = game.circles()
    game.wait(90_000)
    assert game.view().table.game.lap == 2
    assert set(map(frozenset, game.circles())) != set(map(frozenset, first))


def test_a_smaller_circle_borrows_so_that_all_guess_as_many_and_no_maker_scores_twice():
    names = crowd(9)
    game = built(names, rounds=1)
    while isinstance(game.scene(), at_once.Showing):
        for name in names:
            scene = game.scene(name)
            own = getattr(scene, "own", None)
            if own and not own.closed and game.seat(name) in own.guessers:
                game.solve(name)
        game.move_on()
    assert set(game.scores.values()) == {4 * 2 + 2}
    assert (len(game.recorded("turn")), len(game.scene().turns)) == (10, 9)


def test_circles_go_at_their_own_pace_and_the_tv_gets_no_guess_or_answer_until_all_are_through():
    game = begun(crowd(12))
    quick, slow = game.circles()
    game.build(*crowd(12))
    game.move(game.cast(slow[0])[1], imagine.Guess, "xylograph")
    while game.on_show(quick[0]):
        game.solve(*game.cast(quick[0])[1:])
        assert not any(each.answer or each.attempts or each.hint for each in game.scene().wall)
        game.wait(3000)
    assert (game.on_show(slow[0]).number, game.scene().through) == (1, 1)
    game.wait(25_000)
    finished = game.scene(quick[0]).finished
    assert [each.answer is None for each in finished] == [False] * 6 + [True]
    assert game.move(quick[0], at_once.Like, finished[-1].maker) is None
    while not isinstance(game.scene(), at_once.Recap):
        game.move_on()
    assert {each.answer for each in game.scene().finished} == set(game.answers.values())


def test_a_move_for_another_circle_is_refused_and_motion_stays_in_its_own():
    game = begun(crowd(12))
    ours, theirs = game.circles()
    game.build(*crowd(12))
    shown, guesser = game.on_show(theirs[0]), game.cast(ours[0])[1]
    guess = imagine.Guess(shown.round, game.answers[shown.maker])
    assert game.ask(guesser, events.MakeMove(1, game.seat(guesser), guess)) == "too_late"
    audiences = [set(game.named(feed.audience.seats)) for feed in gameplay.feeds(game.room)]
    assert audiences == [set(ours), set(theirs)]


def with_other_secrets(game, seat):
    """The same game, but for the pictures and answers that this seat must not know yet."""
    phase, other = game.phase, Enigma("something else", "Ours")
    if isinstance(phase, state.Making):
        works = {
            each: work
            if each == seat
            else replace(
                work,
                offers=(other,),
                line=work.line and other,
                picture=pieces("fish"),
                arranged_at=9,
            )
            for each, work in phase.works.items()
        }
        return replace(game, phase=replace(phase, works=works))
    if not isinstance(phase, state.Showing):
        return game
    [circle] = phase.circles
    unshown = dict.fromkeys(circle.makers[circle.shown :], state.Built(other, pieces("fish"), 9))
    return replace(game, stock=replace(game.stock, built=game.stock.built | unshown))


@settings(max_examples=20)
@given(playthroughs(MODE))
def test_no_view_depends_on_anothers_picture_or_enigma_before_it_is_shown(play):
    for moment in play.turns():
        for seat in range(5):
            viewer = Viewer((seat,) if seat else ())
            other = replace(with_other_secrets(moment.after, seat), seed=0)
            assert MODE.view(other, viewer) == MODE.view(moment.after, viewer)
