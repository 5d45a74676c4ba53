"""Rules 1 and 2: everybody chooses, and builds in secret."""

import pytest

from seethrough.api import RefusedError, at_once, imagine, play
from seethrough.games.imagine.at_once import MODE
from seethrough.kernel.absence import GRACE
from seethrough.kernel.contract import Participant, Supplies, Viewer
from seethrough.pictures.enigmas import Enigma, Pack, PackInPlay, built_in
from seethrough.pictures.scenes import scenes
from seethrough.room import events
from tests.games.imagine.at_once.driver import FOUR, begun, crowd
from tests.games.imagine.driver import pieces


def pack_of(size):
    return Pack("Ours", tuple(Enigma(f"word {n}", "Ours") for n in range(size)))


def offered(game, names):
    return [words.answer for name in names for words in game.scene(name).offers]


def test_it_takes_three_players():
    with pytest.raises(RefusedError, match="too_few_players"):
        play(imagine.Settings(style="at_once"), ["ana", "ben"])


@pytest.mark.parametrize("names", [FOUR, crowd(48)])
def test_each_is_offered_three_enigmas_that_nobody_else_is(names):
    assert len(set(offered(begun(names), names))) == 3 * len(names)


def test_after_15_seconds_chance_chooses_and_the_time_to_build_starts():
    game = begun()
    offers = game.scene("ben").offers
    game.wait(14_999)
    assert game.scene("ben").enigma is None
    game.wait(1)
    assert (game.scene("ben").enigma in offers, game.scene().until) == (True, 90_000)


@pytest.mark.parametrize(("size", "each"), [(54, 3), (36, 2), (18, 1), (9, 1), (6, 1)])
def test_a_small_pack_offers_less_and_repeats_across_circles_before_within_one(size, each):
    game = begun(crowd(18), pack=pack_of(size))
    for circle in game.circles():
        assert len(set(offered(game, circle))) == len(offered(game, circle)) == 6 * each


def test_even_a_pack_of_one_gives_everybody_an_enigma():
    assert offered(begun(pack=pack_of(1)), FOUR) == ["word 0"] * 4


def test_with_unlimited_imagination_each_invents_one_even_once_the_others_are_building():
    game = begun(own_enigmas=True)
    assert (game.scene("ben").offers, game.scene("ben").may_invent) == ((), True)
    game.wait(40_000)
    for answer, refusal in ("", "enigma_empty"), ("x" * 61, "enigma_too_long"), ("teapot", None):
        assert game.move("ben", imagine.Invent, answer, "Ours") == refusal
    assert game.scene("ben").enigma == imagine.Words("Ours", "teapot")


def test_building_ends_when_all_are_done_and_until_then_anyone_can_go_on():
    game = begun()
    game.build("ana", "ben", "cy")
    assert game.move("ana", imagine.Arrange, pieces("star")) is None
    assert game.move("ben", at_once.Done, False) is None
    game.build("di")
    assert isinstance(game.scene(), at_once.Making)
    game.move("ben", at_once.Done)
    assert game.on_show().pictures == 4


def test_when_the_time_is_up_a_half_built_picture_counts_and_an_empty_one_does_not():
    game = begun(build_seconds=30)
    game.wait(15_000)
    game.move("ben", imagine.Arrange, pieces("star"))
    game.move("cy", imagine.Arrange, pieces("finger"))
    game.wait(30_000)
    assert (game.on_show().pictures, game.cast()[0]) == (1, "ben")


def test_a_reload_is_waited_for_and_an_absence_is_not():
    game = begun()
    game.disconnect("di")
    game.build("ana", "ben", "cy")
    game.wait(GRACE - 1)
    assert isinstance(game.scene(), at_once.Making)
    game.wait(1)
    assert game.on_show().pictures == 3


def test_a_half_built_picture_survives_a_pause_and_a_crash():
    game = begun()
    game.move("ben", imagine.Choose, 2)
    game.host(events.SetPaused(1, paused=True))
    assert game.move("ben", imagine.Arrange, pieces("star", "eye")) is None
    before = game.scene("ben")
    game.crash()
    game.connect("ben")
    assert game.scene("ben") == before


def test_a_move_from_another_part_is_refused_and_changes_nothing():
    game = begun(cards="box")
    game.move("ana", imagine.Choose, 1)
    before = game.room.sitting.state
    for name, refusal, *move in (
        ("ben", "not_now", imagine.Arrange, pieces("star")),
        ("ben", "not_now", at_once.Done),
        ("ben", "not_now", imagine.Choose, 4),
        ("ben", "not_now", imagine.Invent, "teapot", "Ours"),
        ("ben", "not_now", imagine.Guess, "teapot"),
        ("ben", "not_now", at_once.Like, 1),
        ("ana", "too_late", imagine.Choose, 2),
        ("ana", "one_size", imagine.Arrange, pieces("star", size=50)),
    ):
        assert game.move(name, *move) == refusal
    assert game.room.sitting.state == before


def test_bots_build_their_scenes_and_are_no_rivals_when_they_cannot_see():
    game = begun(["ana"], bot_levels=["easy", "hard"], cards="box", rounds=1)
    game.build("ana")
    game.wait(600_000)
    gallery = game.scene().turns
    assert sorted((turn.giver, len(turn.picture) > 1) for turn in gallery) == [
        (1, False),
        (2, True),
        (3, True),
    ]
    assert game.scores == {"ana": 0}


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("mixed", [True, False])
def test_a_packs_word_and_its_built_in_twin_are_never_both_offered(language, mixed):
    twins = [built_in(language)[id_] for id_ in scenes() if id_ in built_in(language)][:12]
    pack = PackInPlay(tuple(Enigma(each.answer.upper(), "Ours") for each in twins), mixed)
    players = tuple(Participant(n, bot=n > 5, language=language) for n in range(1, 9))
    for seed in range(20):
        state = MODE.start(imagine.Settings(style="at_once"), players, seed, Supplies({}, pack))
        views = [MODE.view(state, Viewer((n,), language)) for n in range(1, 9)]
        offers = [words for view in views for words in view.scene.offers]
        brought = {words.answer for words in offers if words.clue == "Ours"}
        assert brought
        assert brought.isdisjoint(w.answer.upper() for w in offers if w.clue != "Ours")


def test_a_skip_meant_for_the_choosing_does_not_end_the_building():
    game = begun()
    skip = events.SkipRound(1, game.table.scores.round)
    game.wait(15_000)
    assert game.ask("ana", skip) == "too_late"
    assert (game.view().table.game.lap, game.scene().choosing) == (1, False)


def test_a_card_that_is_on_its_way_when_the_choosing_is_skipped_is_laid():
    game = begun()
    game.move("ben", imagine.Choose, 1)
    laid = imagine.Arrange(game.view("ben").table.game.round, pieces("star"))
    skip = events.SkipRound(1, game.table.scores.round)
    assert (game.ask("ana", skip), game.ask("ana", skip)) == (None, "too_late")
    assert game.ask("ben", events.MakeMove(1, game.seat("ben"), laid)) is None
    assert game.scene("ben").picture == pieces("star")


def test_a_builder_who_does_nothing_at_all_is_waited_for_30_seconds():
    game = begun()
    game.build("ana", "ben", "cy")
    game.wait(44_999)
    assert game.scene("di").until == 45_000
    game.wait(1)
    assert game.on_show().pictures == 3


def test_a_newcomer_who_has_made_a_start_has_all_the_time():
    game = begun()
    game.build("ana", "ben", "cy")
    game.wait(44_000)
    game.move("di", imagine.Arrange, pieces("star"))
    game.wait(45_999)
    assert game.scene("di").until == 90_000


def test_in_a_later_round_an_idle_builder_is_warned_and_a_touch_brings_their_time_back():
    game = begun()
    game.wait(90_000)
    game.move("di", imagine.Choose, 1)
    game.build("ana", "ben")
    game.move("cy", imagine.Choose, 1)
    game.wait(25_000)
    game.move("cy", at_once.Done)
    assert game.scene("di").until == 90_000 + 35_000
    game.wait(9000)
    game.move("di", imagine.Arrange, pieces("star"))
    assert game.scene("di").until == 90_000 + 64_000
