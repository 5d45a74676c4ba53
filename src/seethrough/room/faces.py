"""How each player looks: an animal on a colour. No two people in a room are given the same."""

from collections import Counter

from msgspec.structs import replace

from seethrough.kernel.contract import Refusal, SeatId
from seethrough.room.events import AVATARS, COLOURS, ChooseFace
from seethrough.room.reactions import hushed
from seethrough.room.state import DeviceId, Room

# It reaches every colour, and those so far apart are easy to tell from each other.
_STRIDE = 5


def newcomers(room: Room) -> tuple[int, int]:
    """The rarest animal, on the rarest colour that it does not have yet."""
    worn = _worn(room)
    animals, colours = Counter(a for a, _ in worn), Counter(c for _, c in worn)
    avatar = min(range(AVATARS), key=animals.__getitem__)
    return avatar, min(_free_colours(worn, avatar, avatar), key=colours.__getitem__)


def choose(room: Room, device: DeviceId, wish: ChooseFace) -> Room | Refusal:
    """If someone has that very face, the animal comes on another colour."""
    seat = room.seat(wish.seat)
    if seat is None or seat.device != device:
        return Refusal("not_your_seat")
    # An animal would be as good a hint as any reaction.
    if seat.id in hushed(room):
        return Refusal("not_now")
    free = _free_colours(_worn(room, but=seat.id), wish.avatar, wish.colour)
    if not free:
        return Refusal("face_taken")
    return room.with_seat(replace(seat, avatar=wish.avatar, chosen_colour=free[0]))


def _worn(room: Room, but: SeatId | None = None) -> list[tuple[int, int]]:
    return [(s.avatar, s.colour) for s in room.seats if s.bot is None and s.id != but]


def _free_colours(worn: list[tuple[int, int]], avatar: int, first: int) -> list[int]:
    colours = ((first + step * _STRIDE) % COLOURS for step in range(COLOURS))
    return [colour for colour in colours if (avatar, colour) not in worn]
