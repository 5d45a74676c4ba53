"""Turns an art file into PDF operators. It knows the part of SVG that the art uses, and no more."""

import math
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TypeAlias
from xml.etree.ElementTree import Element, parse

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

Point: TypeAlias = tuple[float, float]
Style: TypeAlias = Mapping[str, str]

_INHERITED = {
    "fill": "#000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-dasharray": "",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-opacity": "1",
    "stroke-width": "1",
}
_UNSEEN = ("defs", "clipPath", "linearGradient")
_CAPS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")


class Drawing:
    def __init__(self, file: Path) -> None:
        root = parse(file).getroot()  # noqa: S314 - The art ships with the package.
        self.box = _numbers(root.attrib["viewBox"])
        self.opacities: dict[str, float] = {}
        """The graphics states that the operators name."""
        self._by_id = {each.attrib["id"]: each for each in root.iter() if "id" in each.attrib}
        self.operators = "\n".join(self._draw(root, _INHERITED))

    def _draw(self, element: Element, inherited: Style) -> Iterator[str]:
        if _tag(element) in _UNSEEN:
            return
        style = {name: element.get(name, value) for name, value in inherited.items()}
        yield "q"
        yield from _transforms(element.get("transform", ""))
        if clip := element.get("clip-path"):
            yield self._clip(self._named(clip))
        if _tag(element) == "use":
            yield f"1 0 0 1 {element.get('x', 0)} {element.get('y', 0)} cm"
            target = self._named(element.attrib["href"])
            yield from self._draw(target, _faded(style, element))
        elif _tag(element) in ("svg", "g"):
            for child in element:
                yield from self._draw(child, _faded(style, element))
        else:
            yield from self._paint(_outline(element), _faded(style, element))
        yield "Q"

    def _named(self, reference: str) -> Element:
        return self._by_id[reference.partition("#")[2].rstrip(")")]

    def _clip(self, clip: Element) -> str:
        (shape,) = clip
        if _tag(shape) == "use":
            shape = self._named(shape.attrib["href"])
        return f"{_outline(shape)} {'W*' if clip.get('clip-rule') == 'evenodd' else 'W'} n"

    def _paint(self, outline: str, style: Style) -> Iterator[str]:
        """Fills and strokes apart: done at once, a see-through stroke would hide the fill."""
        if style["fill"] != "none":
            yield f"{self._opacity(style['fill-opacity'])} {self._colour(style['fill'])} rg"
            yield f"{outline} {'f*' if style['fill-rule'] == 'evenodd' else 'f'}"
        if style["stroke"] != "none" and float(style["stroke-width"]) > 0:
            yield f"{self._opacity(style['stroke-opacity'])} {self._colour(style['stroke'])} RG"
            dashes = _written(*_numbers(style["stroke-dasharray"]))
            yield f"{style['stroke-width']} w [{dashes}] 0 d"
            yield f"{_CAPS.index(style['stroke-linecap'])} J"
            yield f"{_JOINS.index(style['stroke-linejoin'])} j {outline} S"

    def _opacity(self, value: str) -> str:
        name = f"Opacity{round(float(value) * 100)}"
        self.opacities[name] = float(value)
        return f"/{name} gs"

    def _colour(self, paint: str) -> str:
        if paint.startswith("url"):
            # Only a title has a gradient, and its middle colour is close enough.
            stops = self._named(paint)
            paint = stops[len(stops) // 2].attrib["stop-color"]
        digits = paint[1:] if len(paint) == 7 else "".join(digit * 2 for digit in paint[1:])
        return _written(*(channel / 255 for channel in bytes.fromhex(digits)))


class _Pen(BasePen):  # type: ignore[misc]
    """fontTools has turned arcs and quadratic curves into cubic ones before they arrive here."""

    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.operators.append(f"{_written(*point, digits=2)} m")

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.operators.append(f"{_written(*point, digits=2)} l")

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self.operators.append(f"{_written(*first, *second, *end, digits=2)} c")

    def _closePath(self) -> None:  # noqa: N802
        self.operators.append("h")


def _outline(shape: Element) -> str:
    if _tag(shape) == "path":
        path = shape.attrib["d"]
    elif _tag(shape) in ("circle", "ellipse"):
        x, y = (float(shape.get(name, 0)) for name in ("cx", "cy"))
        rx, ry = (float(shape.get(name, shape.get("r", 0))) for name in ("rx", "ry"))
        half = f"A{rx} {ry} 0 1 0"
        path = f"M{x - rx} {y}{half} {x + rx} {y}{half} {x - rx} {y}Z"
    else:
        raise ValueError(f"<{_tag(shape)}> cannot be printed. Draw it as a <path>.")
    pen = _Pen()
    parse_path(path, pen)
    return " ".join(pen.operators)


def _faded(style: Style, element: Element) -> Style:
    opacity = float(element.get("opacity", 1))
    names = ("fill-opacity", "stroke-opacity")
    return {**style, **{name: str(float(style[name]) * opacity) for name in names}}


def _transforms(text: str) -> Iterator[str]:
    for kind, arguments in re.findall(r"(\w+)\(([^)]*)\)", text):
        first, *rest = _numbers(arguments)
        if kind == "translate":
            matrix = [1, 0, 0, 1, first, rest[0] if rest else 0]
        elif kind == "scale":
            matrix = [first, 0, 0, rest[0] if rest else first, 0, 0]
        elif kind == "rotate":
            x, y = rest or (0, 0)
            cos, sin = math.cos(math.radians(first)), math.sin(math.radians(first))
            matrix = [cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos]
        elif kind == "matrix":
            matrix = [first, *rest]
        else:
            raise ValueError(f"The transform {kind}() cannot be printed. Write it as matrix().")
        yield f"{_written(*matrix)} cm"


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(r"-?(?:\d*\.\d+|\d+)", text)]


def _written(*numbers: float, digits: int = 4) -> str:
    return " ".join(f"{number:.{digits}f}".rstrip("0").rstrip(".") for number in numbers)
