"""Draws scenes on a sheet to look at: `python -m tools.scene_sheet OUT.png FILE.toml [ID ...]`.

Each row is a scene: its passages, then the far end of each gesture over a ghost of the picture.
"""

import io
import sys
from pathlib import Path

import resvg_py
from PIL import Image, ImageDraw

from seethrough.pictures.acting import gestured, passages
from seethrough.pictures.drawing import as_svg
from seethrough.pictures.picture import Picture
from seethrough.pictures.scenes import Scene, read_scenes

_SIDE = 190
_A_ROW = 5
_LABEL = 18


def rendered(picture: Picture, side: int = _SIDE) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=as_svg(picture), width=side, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def panels(scene: Scene) -> list[Image.Image]:
    pictures = list(passages(scene))
    found = [rendered(picture) for picture in pictures]
    for passage, picture, still in zip(scene, pictures, found.copy(), strict=True):
        for gesture in passage.move:
            moved = {piece.id: piece for piece in gestured(picture, gesture, 1)}
            far = rendered(tuple(moved.get(piece.id, piece) for piece in picture))
            found.append(Image.blend(far, still, 0.25))
    return found[:_A_ROW]


def sheet(scenes: dict[str, Scene]) -> Image.Image:
    wide, tall = _A_ROW * (_SIDE + 2) + 12, _SIDE + _LABEL
    image = Image.new("RGB", (2 * wide, tall * -(-len(scenes) // 2)), "white")
    for number, (label, scene) in enumerate(scenes.items()):
        left, top = number % 2 * wide, number // 2 * tall
        ImageDraw.Draw(image).text((left, top), label, fill="black", font_size=_LABEL - 3)
        for place, panel in enumerate(panels(scene)):
            image.paste(panel, (left + place * (_SIDE + 2), top + _LABEL))
    return image


if __name__ == "__main__":
    out, file, *ids = sys.argv[1:]
    chosen = {id_: s for id_, s in read_scenes(Path(file)).items() if id_ in ids or not ids}
    sheet(chosen).save(out)
