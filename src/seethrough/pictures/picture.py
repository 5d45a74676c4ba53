"""A picture: pieces on the table, back to front, and what each cards setting allows."""

from collections import Counter
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from seethrough.kernel.contract import Participant, Refusal
from seethrough.pictures.cards import cards, colours
from seethrough.pictures.effects import (
    MAX_RECORDED_LOOPS,
    NO_EFFECTS,
    UNSTRETCHED,
    Effects,
    RecordedLoop,
)
from seethrough.pictures.pose import MAX_PIECES, NATURAL_SIZE, PieceId, Pose

CardsRule: TypeAlias = Literal["box", "resizable", "free"]

FINGER = "finger"
FINGERS = 10


class Piece(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A card on the table, or a finger that covers part of the picture."""

    id: PieceId
    card: str
    pose: Pose
    group: PieceId | None = None
    """Pieces with the same group move as one."""
    colour: str | None = None
    """None is the card's own."""
    effects: Effects = NO_EFFECTS


Picture: TypeAlias = Annotated[tuple[Piece, ...], Meta(max_length=MAX_PIECES)]


def rule_for(player: Participant | None, rule: CardsRule) -> CardsRule:
    """A bot's scenes need cards of different sizes."""
    return "resizable" if rule == "box" and player is not None and player.bot else rule


def objection(picture: Picture, rule: CardsRule) -> Refusal | None:
    laid = [piece for piece in picture if piece.card != FINGER]
    if len({piece.id for piece in picture}) < len(picture):
        return Refusal("malformed")
    if any(piece.card not in cards() for piece in laid):
        return Refusal("no_such_card")
    if any(piece.colour is not None and piece.colour not in colours() for piece in picture):
        return Refusal("no_such_card")
    if len(picture) - len(laid) > FINGERS:
        return Refusal("out_of_fingers")
    copies = any(count > 1 for count in Counter(piece.card for piece in laid).values())
    if rule != "free" and (copies or any(piece.colour for piece in picture)):
        return Refusal("one_of_each")
    if rule == "box" and not all(_keeps_its_size(piece, picture) for piece in laid):
        return Refusal("one_size")
    if sum(isinstance(piece.effects.loop, RecordedLoop) for piece in picture) > MAX_RECORDED_LOOPS:
        return Refusal("too_many_loops")
    return None


def resizable(picture: Picture, rule: CardsRule) -> frozenset[PieceId] | None:
    """The only pieces whose size may change. None is all of them."""
    return frozenset(p.id for p in picture if p.card == FINGER) if rule == "box" else None


def _keeps_its_size(piece: Piece, picture: Picture) -> bool:
    group = [piece] if piece.group is None else [p for p in picture if p.group == piece.group]
    loops = [p.effects.loop for p in group if isinstance(p.effects.loop, RecordedLoop)]
    return (
        piece.pose.size == NATURAL_SIZE
        and piece.effects.stretch == UNSTRETCHED
        and all(step.scale == NATURAL_SIZE for loop in loops for step in loop.steps)
    )


def count_cards(picture: Picture) -> int:
    return sum(piece.card != FINGER for piece in picture)


def has_a_card(picture: Picture) -> bool:
    return any(piece.card != FINGER for piece in picture)
