"""Awards of games played at random, held against figures that are worked out afresh here."""

from collections import defaultdict

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from seethrough.games.registry import MODES
from seethrough.i18n import catalogue
from seethrough.kernel import contract
from seethrough.room import gameplay
from seethrough.room.awards import awards
from seethrough.room.state import Room, Sitting
from tests.support.playthrough import playthroughs, supplies

LOWEST_WINS = ("quick", "few_cards")


def cards(picture):
    return len([piece for piece in picture if piece.card != "finger"])


def of_turn(turn, guesses):
    for solver in turn.solvers:
        yield "guessed", solver.seat, 1
        if solver.after is not None:
            yield "quick", solver.seat, solver.after
    if turn.ending == "solved" and not turn.borrowed:
        yield "across", turn.giver, 1
    if turn.ending == "solved" and cards(turn.picture):
        yield "few_cards", turn.giver, cards(turn.picture)
    if turn.ending != "foul":
        yield "many_cards", turn.giver, cards(turn.picture)
    for seat in {guess.seat for guess in guesses}:
        verdicts = [g.verdict for g in guesses if (g.round, g.seat) == (turn.round, seat)]
        yield "ideas", seat, len(verdicts)
        if "right" in verdicts or all(solver.seat != seat for solver in turn.solvers):
            yield "close", seat, verdicts.count("close")


def of_chain(chain):
    for link, fans in zip(chain.links, chain.likes, strict=True):
        yield "liked", link.seat, len(fans)
        yield "wit", link.seat, len(fans) if link.words else 0
        yield "steps", link.seat, int(not link.chosen)
        if cards(link.picture):
            yield "few_cards", link.seat, cards(link.picture)
            yield "many_cards", link.seat, cards(link.picture)
    for seat in {link.seat for link in chain.links}:
        yield "survived", seat, int(chain.outcome == "survived")


def deeds(game, state, records, boards):
    """Each thing that a seat did, with its figure."""
    guesses = [record.body for record in records if record.kind == "guess"]
    for record in records:
        if record.kind == "like":
            yield "liked", record.body.maker, 1
        elif record.kind == "turn" and hasattr(record.body, "links"):
            yield from of_chain(record.body)
        elif record.kind == "turn":
            yield from of_turn(record.body, guesses)
    for seat in {seat for board in boards for side in board.standings for seat in side.seats}:
        if (figures := game.figures(state, seat)).get("best_ms") is not None:
            yield "quick", seat, figures["best_ms"]
        if "right" in figures:
            yield "right", seat, figures["right"]
            yield "bold", seat, figures["right"] + figures["wrong"]
            yield "flawless", seat, 0 if figures["wrong"] else figures["right"]
    for (seat,) in (side.seats for side in boards[-1].standings):
        gaps = [
            max(other.score for other in board.standings) - side.score
            for board in boards
            for side in board.standings
            if seat in side.seats
        ]
        yield "comeback", seat, max(gaps) - gaps[-1]


def truth(done):
    efforts = defaultdict(lambda: defaultdict(list))
    for name, seat, figure in done:
        efforts[name][seat].append(figure)
    how = dict.fromkeys(LOWEST_WINS, min) | {"many_cards": max}
    return {
        name: {seat: how.get(name, sum)(figures) for seat, figures in seats.items()}
        for name, seats in efforts.items()
    }


@pytest.mark.parametrize("tag", MODES)
@settings(max_examples=12)
@given(data=st.data(), more=st.integers(0, 4), upsets=st.sampled_from([0, 0.05]))
def test_everybody_gets_an_award_and_none_is_false(tag, data, more, upsets):
    game = MODES[tag]
    play = data.draw(playthroughs(game))
    seats = tuple(map(contract.Participant, range(1, play.seats + more + 1)))
    start = game.start(play.settings, seats, play.seed, supplies(game, play.seed))
    assume(not isinstance(start, contract.Refusal))
    moments = list(play._replace(seats=len(seats)).turns(200, upsets=upsets))
    room = Room(code="", seed=0, chosen=game.name, host="", sitting=Sitting(moments[0].before, 0))
    records, boards, now = [], [game.scoreboard(moments[0].before)], moments[-1].now
    for event, at in (*((each.event, each.now) for each in moments), (contract.End(), now)):
        if isinstance(step := gameplay.tell_game(room, event, at), contract.Step):
            room = step.state
            records += step.records
            boards.append(game.scoreboard(room.sitting.state))

    given_out = awards(room.sitting, boards[-1], [record.body for record in records])
    in_class = awards(room.sitting, boards[-1], [record.body for record in records], in_class=True)
    assert not any(award.name.endswith(".close") for award in in_class)
    players = {seat for side in boards[-1].standings for seat in side.seats}
    if len(players) > 1:
        assert players <= {seat for award in given_out for seat in award.seats}
    true = truth(deeds(game, room.sitting.state, records, boards))
    true["company"] = dict.fromkeys(players, len(players) - 1)
    for award in given_out:
        kind = award.name.rpartition(".")[2]
        assert {true[kind][seat] for seat in award.seats} == {award.figure}
        assert award.shared == (len(award.seats) > 1)
        title = f"{award.name}.best" if award.best else award.name
        assert {title, f"{award.name}.figure"} <= catalogue("en").keys()
        if award.best:
            best = (min if kind in LOWEST_WINS else max)(true[kind].values())
            assert {seat for seat in true[kind] if true[kind][seat] == best} == set(award.seats)
