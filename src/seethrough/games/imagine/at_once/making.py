"""The first two parts of a lap: everybody chooses an enigma, and builds it in secret."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from seethrough.games.imagine.at_once import circles
from seethrough.games.imagine.at_once.moves import Done, Move
from seethrough.games.imagine.at_once.state import Built, Making, State, Stock, Work
from seethrough.games.imagine.moves import Arrange, Choose, Invent
from seethrough.kernel.absence import idle_at, waited_for
from seethrough.kernel.chance import chance
from seethrough.kernel.contract import Millis, Refusal, SeatId
from seethrough.pictures import dealing, picture
from seethrough.pictures.verdicts import Umpire

TIME_TO_CHOOSE: Millis = 15_000
# Whoever needs longer can still invent while the others build.
TIME_TO_INVENT: Millis = 30_000


def begin(state: State, now: Millis) -> State:
    luck, deck = chance(state.seed, "lap", state.lap), state.stock.deck
    drawn, bots = circles.draw(state.players, luck), {p.seat for p in state.players if p.bot}
    people = [tuple(seat for seat in seats if seat not in bots) for seats in drawn]
    offered, deck = _offers(state, [] if state.settings.own_enigmas else people, luck)
    lines = tuple(line for hand in offered.values() for line in hand)
    scenes = dealing.playable(deck, state.players, by_a_bot=True)
    spare = dealing.other_than(lines, scenes, state.players)
    scenes = spare if len(spare) >= len(bots) else scenes
    for_bots, deck = dealing.deal_in_full(deck, scenes, len(bots), luck)
    offered |= {bot: (line,) for bot, line in zip(sorted(bots), for_bots, strict=False)}
    works = {player.seat: Work(offered.get(player.seat, ())) for player in state.players}
    time = TIME_TO_INVENT if state.settings.own_enigmas else TIME_TO_CHOOSE
    phase = Making(drawn, works, choosing=True, until=now + state.settings.countdown(time))
    state = replace(state, lap=state.lap + 1, stock=Stock(deck))
    return state.in_a_new_round(phase)


def _offers(
    state: State, people: Sequence[circles.Seats], luck: Random
) -> tuple[dict[SeatId, tuple[dealing.Line, ...]], dealing.Deck]:
    deck, wanted = state.stock.deck, circles.OFFERS * sum(map(len, people))
    playable = dealing.playable(deck, state.players)
    if dealing.is_scarce(deck, playable, wanted):
        return dealing.ration(deck, playable, people, circles.OFFERS, luck)
    lines, deck = dealing.deal_in_full(deck, playable, wanted, luck)
    return circles.offers(people, lines), deck


def play(state: State, phase: Making, seat: SeatId, move: Move, now: Millis) -> State | Refusal:
    if not isinstance(move, Choose | Invent | Arrange | Done):
        return Refusal("not_now")
    if seat not in phase.works:
        return Refusal("builds_next_round")
    work = _worked(state, replace(phase.works[seat], moved_at=now), seat, move)
    if isinstance(work, Refusal):
        return work
    return replace(state, phase=replace(phase, works=phase.works | {seat: work}))


def _worked(
    state: State, work: Work, seat: SeatId, move: Choose | Invent | Arrange | Done
) -> Work | Refusal:
    match move:
        case Choose() | Invent() if work.line is not None:
            return Refusal("too_late")
        case Choose(number=number) if number <= len(work.offers):
            return replace(work, line=work.offers[number - 1])
        case Invent(answer=answer, clue=clue) if state.settings.own_enigmas:
            enigma = Umpire(state.stock.deck, state.players, seat).invention(answer, clue)
            return enigma if isinstance(enigma, Refusal) else replace(work, line=enigma)
        case Arrange(picture=pieces, at=at) if work.line is not None:
            objection = picture.objection(pieces, state.cards(seat))
            return objection or replace(work, picture=pieces, arranged_at=at)
        case Done(done=done) if work.line is not None:
            return replace(work, done_at=work.moved_at if done else None)
        case _:
            return Refusal("not_now")


def ends(state: State, phase: Making) -> Millis:
    """Choosing ends when all who are here have chosen, and building when they are done."""
    works, players, excused = phase.works, state.players, state.excused_until
    if phase.choosing:
        choosers = (seat for seat, work in works.items() if work.line is None)
        return waited_for(choosers, players, excused, phase.until, {})
    allowed, bots = state.settings.build_seconds * 1000, {p.seat for p in players if p.bot}
    done = [w.done_at for seat, w in works.items() if w.done_at is not None and seat not in bots]
    busy = {
        seat: idle_at(
            max(work.moved_at or 0, phase.until - allowed),
            allowed,
            done,
            learning=work.moved_at is not None and seat not in state.practised,
        )
        for seat, work in works.items()
        if work.done_at is None
    }
    return waited_for(busy, players, excused, phase.until, busy)


def end_choosing(state: State, phase: Making, now: Millis) -> State:
    """Chance chooses for the rest."""
    luck = chance(state.seed, "choose", state.lap)
    works = {
        seat: replace(work, line=luck.choice(work.offers))
        if work.offers and not work.line
        else work
        for seat, work in phase.works.items()
    }
    until = now + state.settings.build_seconds * 1000
    building = replace(phase, works=works, choosing=False, until=until)
    return replace(state, phase=building, last_round=state.last_round + 1)


def end_building(state: State, phase: Making) -> State:
    """Puts the pictures by. An empty one is left out, and its enigma is not used up."""
    built = {
        seat: Built(work.line, work.picture, work.arranged_at)
        for seat, work in phase.works.items()
        if work.line is not None and picture.has_a_card(work.picture)
    }
    lines = (work.line for work in built.values())
    return replace(
        state.missed_by(seat for seat, work in phase.works.items() if work.moved_at is None),
        stock=Stock(dealing.used_up(state.stock.deck, lines), built),
        practised=tuple(sorted({*state.practised, *phase.works})),
        solvers={},
        likes={},
    )
