"""What each device may know about its room, built up field by field."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct, field

from seethrough.games.registry import GameSettings, GameView, game_of
from seethrough.kernel.bots import BotLevel
from seethrough.kernel.contract import Millis, Scoreboard, SeatId, Viewer
from seethrough.kernel.records import Records
from seethrough.room.claims import OpenClaim, open_claims
from seethrough.room.seating import MAX_SEATS
from seethrough.room.state import ChosenPack, DeviceId, Room, Seat, WhyPaused


class SeatView(Struct, frozen=True):
    id: SeatId
    name: str
    avatar: int
    bot: BotLevel | None
    present: bool
    host: bool
    young: bool
    head_start: Millis
    team: int | None


class You(Struct, frozen=True):
    seats: tuple[SeatId, ...]
    host: bool
    last_command: int
    """The id of this device's last command that took effect."""
    claims: tuple[OpenClaim, ...]
    """For the host, everyone's. For anyone else, their own."""
    standing_in: bool
    """Whether it is the host only until the room's own returns."""


class TableView(Struct, frozen=True):
    game: GameView
    scores: Scoreboard
    paused: WhyPaused | None
    departed: tuple[SeatView, ...]


class PackView(Struct, frozen=True):
    id: str | None
    """Only for the host."""
    name: str
    size: int
    mixed: bool


class RoomView(Struct, frozen=True):
    code: str
    you: You
    seats: tuple[SeatView, ...]
    free_seats: int
    locked: bool
    teams: int
    onlookers: int
    advised: bool = field(name="bots_see")
    """Whether bots have an adviser on this server."""
    settings: GameSettings
    pack: PackView | None
    game_number: int
    table: TableView | None
    """None in the lobby."""


def views(
    room: Room, devices: Iterable[DeviceId], turns: Sequence[object] = ()
) -> Iterator[RoomView]:
    """One view for each device, in their order. `turns` are a finished game's records."""
    seats = tuple(_seat_view(room, seat) for seat in room.seats)
    sitting = room.sitting
    scores = game_of(sitting.state).scoreboard(sitting.state) if sitting else None
    gone = sitting.departed[-MAX_SEATS:] if sitting else ()
    departed = tuple(_seat_view(room, seat) for seat in gone)
    records = game_of(sitting.state).offer(Records) if sitting else None
    claims, onlookers = dict(open_claims(room)), room.onlookers()
    for device in devices:
        host = device == room.acting_host
        own_claims = tuple(claim for asker, claim in claims.items() if host or asker == device)
        last_command, standing_in = room.devices[device].last_command, host and device != room.host
        you = You(room.seats_of(device), host, last_command, own_claims, standing_in)
        table = None
        if sitting and scores:
            viewer = Viewer(you.seats, room.devices[device].language)
            game = game_of(sitting.state).view(sitting.state, viewer)
            if records and scores.winners is not None:
                game = records.review(game, turns, viewer)
            table = TableView(game, scores, sitting.pause.why if sitting.pause else None, departed)
        yield RoomView(
            code=room.code,
            you=you,
            seats=seats,
            free_seats=MAX_SEATS - len(seats),
            locked=room.locked,
            teams=room.teams,
            onlookers=onlookers,
            advised=room.advised,
            settings=room.chosen_settings(),
            pack=_pack_view(room.pack, host=host) if room.pack else None,
            game_number=room.games_started,
            table=table,
        )


def _pack_view(pack: ChosenPack, *, host: bool) -> PackView:
    return PackView(pack.id if host else None, pack.name, pack.size, pack.mixed)


def _seat_view(room: Room, seat: Seat) -> SeatView:
    return SeatView(
        id=seat.id,
        name=seat.name,
        avatar=seat.avatar,
        bot=seat.bot,
        present=seat.device is None or room.is_present(seat.device),
        host=seat.id in room.seats_of(room.acting_host)[:1],
        young=seat.young,
        head_start=seat.head_start,
        team=seat.team,
    )
