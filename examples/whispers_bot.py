"""Four programs play Whispers with no server. They go by spelling alone, so little survives."""

import difflib

from seethrough.api import imagine, play, whispers

NAMES = ["Ada", "Bit", "Cog", "Dot"]


def build(words: str) -> tuple[whispers.Piece, ...]:
    """Lays the two cards whose names look most like the words."""
    cards = difflib.get_close_matches(words.lower(), list(imagine.cards()), n=2, cutoff=0)
    return tuple(
        whispers.Piece(n, card, whispers.Pose(800 * n, 1200)) for n, card in enumerate(cards, 1)
    )


def moves(view: whispers.View, seat: int) -> list:
    match view.scene:
        case whispers.Choosing():
            return [whispers.Choose(view.round, 0)]
        case whispers.Building(words=words) if seat not in view.done:
            return [whispers.Arrange(view.round, build(words)), whispers.Done(view.round)]
        case whispers.Naming(picture=picture, text=None):
            return [whispers.Name(view.round, " ".join(piece.card for piece in picture))]
        case whispers.Revealing(chain=chain):
            link = chain.links[-1]
            if link.picture and link.seat != seat and not link.liked:
                return [whispers.Like(view.round, link.chain, link.index)]
    return []


def main() -> None:
    table = play(whispers.Settings(), NAMES, seed=1)
    while table.winners is None:
        for name, seat in table.seats.items():
            for move in moves(table.view(name), seat):
                table.move(name, move)
        scene = table.view(NAMES[0]).scene
        if isinstance(scene, whispers.Revealing):
            if scene.chain.outcome:
                said = " -> ".join(link.words for link in scene.chain.links if link.words)
                print(f"{said} ({scene.chain.outcome})")
            table.wait()
    print(table.scores)


if __name__ == "__main__":
    main()
