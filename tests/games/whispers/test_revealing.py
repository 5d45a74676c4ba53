"""Rules 5 and 6: the reveal, likes and points."""

import pytest

from seethrough.games.whispers import moves, view
from seethrough.kernel.contract import End, Play
from tests.games.whispers.driver import Table


def like_latest(table, seat, *, on=True):
    chain = table.scene(seat).chain
    return table.move(seat, moves.Like, chain.number, len(chain.links) - 1, on)


def test_every_screen_is_shown_every_chain_one_link_at_a_time_and_then_its_verdict():
    table, seen = Table(8).play_steps(), []
    while table.winners is None:
        assert {table.scene(seat) for seat in table.seats} == {table.scene()}
        chain = table.scene().chain
        seen.append((chain.number, len(chain.links), chain.outcome is not None))
        table.wait()
    order = dict.fromkeys(number for number, *_ in seen)
    beats = [*((shown, False) for shown in range(1, 8)), (7, True)]
    assert sorted(order) == list(range(8))
    assert seen == [(number, *beat) for number in order for beat in beats]


def test_at_the_hosts_pace_a_link_waits_for_a_skip_but_not_for_ever():
    table = Table(pace="host").play_steps()
    table.wait(44_999)
    assert len(table.scene().chain.links) == 1
    table.skip()
    assert len(table.scene().chain.links) == 2
    table.wait(45_000)
    assert len(table.scene().chain.links) == 3


def test_once_a_host_has_let_the_time_run_out_the_reveal_goes_by_itself_until_they_skip():
    table, automatic = Table(6, pace="host").play_steps(), Table(6).play_steps()
    first = automatic.view().until - automatic.now
    assert table.watch().now == automatic.watch().now - first + 45_000
    table = Table(6, pace="host").play_steps()
    table.wait(50_000)
    table.skip()
    assert table.view().until == table.now + 45_000


@pytest.mark.parametrize("size", [4, 9])
def test_a_like_that_is_on_its_way_counts_whatever_the_reveal_has_moved_on_to(size):
    table, counted = Table(size).play_steps(), 0
    while table.winners is None:
        round_, scene = table.view().round, table.scene(1)
        table.wait()
        link = scene.chain.links[-1] if isinstance(scene, view.Revealing) else None
        if link and link.seat != 1 and not link.chosen and table.winners is None:
            assert table.happen(Play(1, moves.Like(round_, link.chain, link.index))) is None
            assert table.state.fans(link.chain, link.index) == (1,)
            counted += 1
    assert counted > size


def test_a_crowd_sees_its_own_chains_first_and_then_all_see_the_best_liked():
    table = Table(48).play_steps()
    assert table.scene() == view.Favourites(())
    own = {seat: set() for seat in (1, 20, 48)}
    while isinstance(table.scene(), view.Favourites):
        for seat, numbers in own.items():
            numbers.add(table.scene(seat).chain.number)
        for seat in table.seats:
            chain = table.scene(seat).chain
            if chain.number == 30 or (seat == 20 and len(own[20]) == 2):
                for link in chain.links:
                    table.move(seat, moves.Like, chain.number, link.index)
        favourites = table.scene().links
        table.wait()
    assert [(link.chain, link.likes) for link in favourites] == [(30, 5)] * 3
    best = []
    while table.winners is None:
        assert table.scene(7).chain.number == table.scene().chain.number
        best.append(table.scene().chain.number)
        table.wait()
    assert list(dict.fromkeys(best))[::-1] == [chain.number for chain in table.chains[:2]]
    assert (len(set(best)), best[-1]) == (2, 30)
    for seat, numbers in own.items():
        hand_in = {c.number for c in table.chains if any(link.seat == seat for link in c.links)}
        assert numbers == hand_in


def test_a_crowd_glances_at_the_chains_it_named_and_is_told_those_it_built_in():
    table, openings = Table(9).play_steps(), {}
    while (scene := table.scene(5)).among == "own":
        openings.setdefault((scene.place, scene.of), scene.chain)
        table.wait()
    assert list(openings) == [(place, 6) for place in range(1, 7)]
    assert [len(chain.links) for chain in openings.values()] == [7, 7, 7, 1, 1, 1]
    chains = {chain.number: chain.links for chain in table.watch().chains}
    made = [[link for link in chains[c.number] if link.seat == 5] for c in openings.values()]
    assert [bool(links[-1].picture) for links in made] == [False] * 3 + [True] * 3


@pytest.mark.parametrize("size", [4, 6, 9, 28])
@pytest.mark.parametrize("seed", range(3))
def test_ones_own_picture_is_never_more_than_45_seconds_away(size, seed):
    table = Table(size, seed=seed).play_steps()
    last_seen = dict.fromkeys(table.seats, table.now)
    while table.winners is None:
        pictures = {
            seat: [link.seat for link in table.scene(seat).chain.links if link.picture]
            for seat in table.seats
        }
        table.wait()
        last_seen |= {seat: table.now for seat in table.seats if pictures[seat][-1:] == [seat]}
        assert table.now - min(last_seen.values()) <= 45_000


def test_long_words_are_given_longer():
    short, long = (Table(3).play_steps(words) for words in ("owl", "o" * 60))
    assert [table.view().until - table.now for table in (short, long)] == [2000, 4800]


def test_a_like_is_a_point_for_the_maker_counts_once_and_can_be_taken_back():
    table = Table().play_steps()
    table.wait()
    maker = table.scene().chain.links[-1].seat
    fan, other = [seat for seat in table.seats if seat != maker][:2]
    assert like_latest(table, maker) == "own_step"
    for seat in fan, fan, other:
        assert like_latest(table, seat) is None
    assert table.scores[maker - 1] == sum(table.scores) == 2
    like_latest(table, other, on=False)
    assert [table.scene(seat).chain.links[-1].liked for seat in (fan, other)] == [True, False]
    assert table.watch().winners == (maker,)
    assert [link.likes for link in table.chains[0].links] == [0, 1, 0, 0, 0]


def test_only_a_step_that_one_has_been_shown_can_be_liked():
    table = Table().play_steps()
    chain = table.scene().chain
    fan = next(seat for seat in table.seats if seat != chain.links[0].seat)
    for place in (chain.number, 1), (chain.number, 99), ((chain.number + 1) % 4, 1), (99, 0):
        assert table.move(fan, moves.Like, *place) == "not_now"
    assert table.move(fan, moves.Name, "owl") == "not_now"


def test_someone_who_joins_a_crowds_reveal_can_like_its_favourites():
    table = Table(9).play_steps()
    while like_latest(table, 1) or not table.scene().links:
        table.wait()
    table.join(99)
    (link,) = table.scene(99).links
    assert table.move(99, moves.Like, link.chain, link.index) is None
    assert table.scene().links[0].likes == 2


@pytest.mark.parametrize(
    ("last", "outcome", "points"),
    [("An Elephant!", "survived", 4), ("elephant trunk", "close", 0), ("teapot", "lost", 0)],
)
def test_last_words_that_are_right_for_the_first_give_each_player_a_point(last, outcome, points):
    table = Table()
    for words in "elephant", "hoover", None, last:
        table.play_step(words)
    while table.scene().chain.outcome is None:
        assert table.scores == [0] * 4
        table.wait()
    assert (table.scene().chain.outcome, table.scores) == (outcome, [points // 4] * 4)
    assert table.watch().scores == [points] * 4


def test_a_chain_that_nobody_named_scores_nothing():
    table = Table(3)
    table.play_step("owl")
    table.watch()
    assert ({chain.outcome for chain in table.chains}, table.scores) == ({"unnamed"}, [0] * 3)


def test_ending_early_keeps_the_work_in_hand_and_pays_for_it():
    table = Table()
    table.play_step("owl")
    table.work(2, "owl")
    table.happen(End())
    assert sorted(chain.length for chain in table.chains) == [2, 2, 2, 3]
    assert sorted(table.scores) == [0, 0, 1, 1]


def test_a_team_keeps_what_its_leaver_earns():
    table = Table(teams=[0, 0, 1, 1]).play_steps("owl")
    table.leave(1)
    assert table.watch().scores == [8, 8]
