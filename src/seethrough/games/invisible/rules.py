"""Starts a game of Invisible, and sends each event to the rule that deals with it."""

from typing import assert_never

from msgspec.structs import replace

from seethrough.games.invisible import racing, rounds
from seethrough.games.invisible.cards import TOKENS
from seethrough.games.invisible.moves import Draw, Move, Shown, StillLooking, TouchToken, Wake
from seethrough.games.invisible.state import (
    Dozing,
    Drawing,
    Over,
    Racing,
    Returned,
    Settings,
    State,
    Waiting,
    Won,
)
from seethrough.kernel.chance import chance, shuffled
from seethrough.kernel.contract import (
    Correct,
    End,
    Event,
    Interrupted,
    Millis,
    Participants,
    Play,
    PlayersChanged,
    Refusal,
    SeatId,
    Skip,
    Step,
    Supplies,
    Timeout,
)
from seethrough.kernel.standings import heirs

VERDICT_SHOWS: Millis = 2600


def start(
    settings: Settings, players: Participants, seed: int, _supplies: Supplies | None = None
) -> State | Refusal:
    if not players:
        return Refusal("no_players")
    pile = rounds.shuffled_deck(settings, seed, 0)
    hands = {}
    if settings.variant == "burning":
        if len(players) > racing.HEAT_SIZE:
            return Refusal("too_many_to_burn")
        each = (len(pile) - 1) // len(players)
        if each == 0:
            return Refusal("too_few_cards")
        for player in players:
            hands[player.seat], pile = pile[:each], pile[each:]
    state = State(
        settings=settings,
        seed=seed,
        players=players,
        tokens=shuffled(TOKENS, chance(seed, "tokens")),
        pile=pile,
        hands=hands,
        tallies={},
        phase=Dozing(),
        drawer=players[0].seat,
    )
    return rounds.next_round(state, 0)


def hushed(state: State) -> tuple[SeatId, ...]:
    """Everybody, while a card is coming or raced for, so that nothing draws an eye from it."""
    tense = isinstance(state.phase, Waiting | Racing)
    return tuple(player.seat for player in state.players) if tense else ()


def deadline(state: State) -> Millis | None:
    match state.phase:
        case Drawing(until) | Waiting(until) | Returned(until=until):
            return until
        case Racing() as phase:
            return racing.verdict_due(state, phase)
        case Won(since=since):
            return since + VERDICT_SHOWS
        case Dozing() | Over():
            return None


def step(state: State, event: Event[Move], now: Millis) -> Step[State] | Refusal:
    if isinstance(event, Correct):
        return _correct(state, event)
    if isinstance(state.phase, Over):
        return Refusal("game_over")
    match event:
        case Play(seat, move):
            return _play(state, seat, move, now)
        case Timeout():
            due = deadline(state)
            return Refusal("not_now") if due is None or now < due else _move_on(state, now)
        case PlayersChanged(players):
            return _reseat(state, players, now)
        case Interrupted(restarted):
            return _interrupt(state, now, restarted=restarted)
        case Skip(round_):
            return _skip(state, now) if round_ == state.round else Refusal("too_late")
        case End():
            if isinstance(state.phase, Racing) and racing.is_decided(state.phase):
                state = racing.settle(state, state.phase, now)
            return Step(replace(racing.count_touches(state), phase=Over()))
        case _:
            assert_never(event)


def _play(state: State, seat: SeatId, move: Move, now: Millis) -> Step[State] | Refusal:
    if move.round != state.round:
        return Refusal("too_late")
    match move, state.phase:
        case TouchToken() as touch, _:
            return racing.touch(racing.seen_by(state, seat), seat, touch, now)
        case StillLooking() as looking, _:
            return racing.still_looking(racing.seen_by(state, seat), seat, looking, now)
        case Shown(), Racing():
            return Step(racing.seen_by(state, seat), save=False)
        case Draw(), Drawing() if seat != rounds.drawer(state):
            return Refusal("not_your_turn")
        case (Draw(), Drawing()) | (Wake(), Dozing()):
            return _move_on(state, now)
        case _:
            return Refusal("too_late")


def _move_on(state: State, now: Millis) -> Step[State]:
    match state.phase:
        case Drawing():
            return Step(rounds.draw(state, now))
        case Waiting():
            return Step(racing.show_card(state, now), save=False)
        case Racing() as phase:
            return Step(racing.settle(state, phase, now))
        case _:
            return Step(rounds.next_round(state, now))


def _skip(state: State, now: Millis) -> Step[State] | Refusal:
    match state.phase:
        case Racing() as phase if state.everyone_scores or racing.is_decided(phase):
            return _move_on(state, now)
        case Racing():
            return Step(racing.put_back(racing.count_touches(state), "skipped", now))
        case Drawing() | Dozing():
            return _move_on(state, now)
        case _:
            return Refusal("too_late")


def _interrupt(state: State, now: Millis, *, restarted: bool) -> Step[State]:
    if not isinstance(state.phase, Waiting | Racing):
        return Step(state, save=False)
    if isinstance(state.phase, Racing) and racing.is_decided(state.phase) and not restarted:
        return _move_on(state, now)
    # Showing a card is not saved, so after a restart even a waiting card may have been seen.
    # Burying one that was not could bring the card before it straight back.
    if restarted or isinstance(state.phase, Racing):
        state = rounds.shuffle_back(racing.count_touches(state))
    return Step(rounds.draw(replace(state, round=state.round + 1), now + rounds.SETTLING_IN))


def _reseat(state: State, players: Participants, now: Millis) -> Step[State]:
    seats = {player.seat for player in players}
    if state.hands:
        # Someone who joins late has no hand, and waits. A leaver's hand joins the leftovers.
        players = tuple(player for player in players if player.seat in state.hands)
        hands = {seat: hand for seat, hand in state.hands.items() if seat in seats}
        left = (card for seat, hand in state.hands.items() if seat not in seats for card in hand)
        state = replace(state, hands=hands, pile=(*state.pile, *left))
    if not players:
        return Step(replace(racing.count_touches(state), players=(), phase=Over()))
    for leaver, heir in heirs(state.players, players).items():
        state = _corrected(state, heir, state.tally(leaver).points)
        if leaver in state.total_times:
            total = state.total_times[leaver] + state.total_times.get(heir, 0)
            state = replace(state, total_times=state.total_times | {heir: total})
    return racing.settle_if_due(racing.keep_to_the_racers(replace(state, players=players)), now)


def _correct(state: State, event: Correct) -> Step[State] | Refusal:
    if state.hands:
        return Refusal("hands_keep_score")
    return Step(racing.keep_to_the_racers(_corrected(state, event.seat, event.by)))


def _corrected(state: State, seat: SeatId, by: int) -> State:
    tally = state.tally(seat)
    tally = replace(tally, correction=tally.correction + by)
    return replace(state, tallies=state.tallies | {seat: tally})
