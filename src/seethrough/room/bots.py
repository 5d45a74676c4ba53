"""Schedules a room's bots, whatever the game. It keeps no time: its caller waits, and then acts."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from seethrough.games.registry import game_of
from seethrough.i18n import DEFAULT_LANGUAGE
from seethrough.kernel.bots import Advice, Bot, Bots, Plan
from seethrough.kernel.chance import chance
from seethrough.kernel.contract import Millis, SeatId, Viewer
from seethrough.room.events import BotMoved, MakeMove
from seethrough.room.moderation import withheld
from seethrough.room.state import Room


class Scheduled(NamedTuple):
    at: Millis
    """On the room's clock."""
    seat: SeatId
    plan: Plan


@dataclass
class _Round:
    """What the bots have in mind. It is not saved: they pick up again from their views."""

    id: tuple[int, int] | None = None
    notes: dict[SeatId, object] = field(default_factory=dict)
    advice: Advice | None = None
    asking: Advice | None = None
    """The question that is still to be answered."""


class Scheduler:
    __slots__ = ("_round", "_tried", "_tried_in")

    def __init__(self) -> None:
        self._round = _Round()
        self._tried: list[tuple[SeatId, object]] = []
        self._tried_in: Room | None = None

    @property
    def asking(self) -> bool:
        """Whether an answer is still wanted. The end of its round makes a question moot."""
        return self._round.asking is not None

    def coming(self, room: Room, now: Millis) -> list[Scheduled]:
        """What the bots will do unless the room changes first, earliest first."""
        if room is not self._tried_in:
            self._tried, self._tried_in = [], None
        wanted = (
            each
            for each in self._plans(room, now)
            # A move that left the room as it was has been refused, and would be again.
            if (each.seat, each.plan.move) not in self._tried
            if each.plan.question is None or not self.asking
        )
        return sorted(wanted, key=lambda each: each.at)

    def carry_out(self, room: Room, now: Millis, due: Scheduled) -> BotMoved | None:
        """Gives the event for a move. Showing a frame or putting a question is up to the caller."""
        plan = due.plan
        if plan.notes is not None:
            self._round.notes[due.seat] = plan.notes
        if plan.question is not None and room.sitting:
            self._round.asking = Advice(plan.question, room.sitting.game_time(now), None)
        if plan.move is None:
            return None
        self._tried, self._tried_in = [*self._tried, (due.seat, plan.move)], room
        return BotMoved(MakeMove(room.games_started, due.seat, plan.move))

    def advise(self, answer: object) -> None:
        if asked := self._round.asking:
            self._round.advice = Advice(asked.question, asked.asked_at, answer)
            self._round.asking = None

    def _plans(self, room: Room, now: Millis) -> Iterator[Scheduled]:
        sitting, seats = room.sitting, [seat for seat in room.seats if seat.bot]
        bots = game_of(sitting.state).offer(Bots) if sitting and seats else None
        if sitting is None or bots is None:
            self._round = _Round()
            return
        game, language = game_of(sitting.state), _language(room)
        round_ = bots.round(sitting.state) if bots.round else game.scoreboard(sitting.state).round
        id_ = room.games_started, round_
        if id_ != self._round.id:
            self._round = _Round(id_)
        for seat in () if sitting.pause else seats:
            bot = Bot(
                seat.id,
                level=seat.bot or "medium",
                luck=chance(room.seed, "bot", *id_, seat.id),
                now=sitting.game_time(now),
                language=language,
                notes=self._round.notes.get(seat.id),
                advice=self._round.advice,
            )
            viewer = Viewer((seat.id,), language, withheld(room))
            for plan in bots.plan(game.view(sitting.state, viewer), bot):
                yield Scheduled(sitting.origin + plan.at, seat.id, plan)


def _language(room: Room) -> str:
    """English, in which a bot knows most, unless nobody at the table reads it."""
    spoken = [room.devices[seat.device].language for seat in room.seats if seat.device]
    if not spoken or DEFAULT_LANGUAGE in spoken:
        return DEFAULT_LANGUAGE
    return max(spoken, key=spoken.count)
