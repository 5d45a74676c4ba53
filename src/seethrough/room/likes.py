"""Likes in the album. Each is a record of its picture's game, and scores nothing."""

from msgspec import Struct
from msgspec.structs import replace

from seethrough.kernel.contract import Record, Refusal, SeatId, Step
from seethrough.room.events import Like
from seethrough.room.state import Room

ALBUM_LIKE = "album_like"


class AlbumLike(Struct, frozen=True):
    """A player's last word on a picture, which overrules a like that they gave it in play."""

    picture: str
    seat: SeatId
    on: bool


def picture_id(game: int, number: int) -> str:
    return f"{game}-{number}"


def place_of(picture: str) -> tuple[int, int]:
    """Its game, and its number in that game."""
    game, number = picture.split("-")
    return int(game), int(number)


def like(room: Room, request: Like, maker: SeatId | None) -> Step[Room] | Refusal:
    """`maker` is None if the album has no such picture."""
    if maker is None:
        return Refusal("no_such_picture")
    if maker == request.seat:
        return Refusal("own_picture")
    game, number = place_of(request.picture)
    body = AlbumLike(picture_id(game, number), request.seat, request.on)
    record = Record(ALBUM_LIKE, number, body, number=request.seat, game=game)
    return Step(replace(room, like_changes=room.like_changes + 1), records=(record,))
