"""Puts art, shapes and words on pages. Lengths and type sizes are in mm, from the top left."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfdoc import PDFDictionary
from reportlab.pdfgen.canvas import Canvas

from seethrough.games.registry import folder_of
from seethrough.i18n import DEFAULT_LANGUAGE, catalogue
from seethrough.pictures import ART
from seethrough.printing import Order, lettering
from seethrough.printing.drawings import Drawing

# As in client/styles/tokens.css.
INK = "#2A1B45"
SOFT_INK = "#5A4B7C"
PURPLE = "#4A3596"
LILAC = "#D9CFFB"
GOLD = "#FFC531"
CREAM = "#FFFBF0"
PARCHMENT = "#FBEFD6"
MINT = "#E1F2DD"
MIST = "#F3F0FE"

HAIRLINE = 0.12

# Spelling compressed pages out in ASCII is slow, and makes them a quarter larger.
rl_config.useA85 = 0


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, margin: float) -> "Area":
        return self.part(margin, margin, self.width - 2 * margin, self.height - 2 * margin)

    def part(self, x: float, y: float, width: float, height: float) -> "Area":
        return Area(self.x + x, self.y + y, width, height)

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class Press:
    def __init__(self, order: Order) -> None:
        size = A4 if order.paper == "a4" else LETTER
        self.game = order.game
        self.sheet = Area(0, 0, size[0] / mm, size[1] / mm)
        self.page = 1
        self._words = catalogue(DEFAULT_LANGUAGE) | catalogue(order.language)
        self._boxes: dict[str, list[float]] = {}
        self._canvas = Canvas(
            "",
            pagesize=size,
            invariant=True,
            lang=order.language,
            pdfVersion=(1, 7),
            # Otherwise every page names Helvetica, which is not embedded, and print shops object.
            initialFontName=lettering.font_for("", bold=False),  # type: ignore[arg-type]
        )
        self._canvas.setTitle(f"{self.say(f'{order.game}.name')}: {self.say('print.title')}")
        self._canvas.setAuthor("seethrough")
        self._canvas.setSubject(self.say("unofficial"))
        self._canvas.setViewerPreference("PrintScaling", "None")
        sides = "DuplexFlipLongEdge" if order.game == "invisible" else "Simplex"
        self._canvas.setViewerPreference("Duplex", sides)
        self._start_page()

    def say(self, key: str, **blanks: object) -> str:
        return str(self._words[key]).format(**blanks)

    def _start_page(self) -> None:
        self._canvas.transform(mm, 0, 0, -mm, 0, self.sheet.height * mm)

    def turn_page(self) -> None:
        self._canvas.showPage()
        self.page += 1
        self._start_page()

    def bookmark(self, title: str) -> None:
        self._canvas.bookmarkPage(f"page{self.page}")
        self._canvas.addOutlineEntry(title, f"page{self.page}")

    def finish(self) -> bytes:
        # Saving would take the empty page that has just been started for a real one.
        self._canvas._code.clear()  # type: ignore[attr-defined]
        return bytes(self._canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def art(self, name: str, area: Area) -> None:
        """Draws `art/<name>.svg` as large as fits. The PDF holds each file once, as a form."""
        form = name.replace("/", ".")
        if form not in self._boxes:
            sheet, _, path = name.partition("/")
            folders = {"brand": ART.parent.parent / "web" / "art", "imagine": ART}
            file = folders.get(sheet, folder_of(sheet) / "art") / f"{path}.svg"
            self._boxes[form] = self._add_form(form, Drawing(file))
        left, top, width, height = self._boxes[form]
        scale = min(area.width / width, area.height / height)
        x, y = area.middle
        with self.placed(x - (left + width / 2) * scale, y - (top + height / 2) * scale, scale):
            self._canvas.doForm(form)

    def _add_form(self, name: str, drawing: Drawing) -> list[float]:
        left, top, width, height = drawing.box
        self._canvas.beginForm(name, left, top, left + width, top + height)  # type: ignore[arg-type]
        self._canvas.addLiteral(drawing.operators)
        # Left to itself, reportlab drops a form's graphics states, and with them all opacity.
        states = {
            state: PDFDictionary({"ca": opacity, "CA": opacity})
            for state, opacity in drawing.opacities.items()
        }
        self._canvas.endForm(Resources=PDFDictionary({"ExtGState": PDFDictionary(states)}))
        return drawing.box

    @contextmanager
    def placed(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.transform(scale, 0, 0, scale, x, y)
        self._canvas.rotate(turn)
        yield
        self._canvas.restoreState()

    @contextmanager
    def clipped(self, area: Area, radius: float) -> Iterator[None]:
        self._canvas.saveState()
        outline = self._canvas.beginPath()
        outline.roundRect(*area, radius)
        self._canvas.clipPath(outline, stroke=0)
        yield
        self._canvas.restoreState()

    def panel(self, area: Area, colour: str, radius: float = 0) -> None:
        self._canvas.setFillColor(colour)
        self._canvas.roundRect(*area, radius, stroke=0, fill=1)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self._canvas.setFillColor(colour)
        self._canvas.circle(x, y, radius, stroke=0, fill=1)

    def line(self, x: float, y: float, right: float, down: float, colour: str = INK) -> None:
        self._canvas.setStrokeColor(colour)
        self._canvas.setLineWidth(HAIRLINE)
        self._canvas.line(x, y, x + right, y + down)

    def text(
        self,
        text: str,
        x: float,
        baseline: float,
        size: float,
        colour: str = INK,
        *,
        bold: bool = False,
        anchor: float = 0,
        room: float | None = None,
        font: str | None = None,
    ) -> None:
        """One line, shrunk to fit `room`. An `anchor` of 0.5 centres it, and 1 ends it at `x`."""
        font = font or lettering.font_for(text, bold=bold)
        length = lettering.width(text, font, size)
        shrink = min(1, room / length) if room and length else 1
        self._canvas.saveState()
        self._canvas.transform(1 / mm, 0, 0, -1 / mm, x - length * shrink * anchor, baseline)
        self._canvas.setFillColor(colour)
        self._canvas.setFont(font, size * shrink * mm)
        self._canvas.drawString(0, 0, text)
        self._canvas.restoreState()

    def numbered(self, number: int, x: float, y: float, radius: float) -> None:
        self.disc(x, y, radius, GOLD)
        self.text(str(number), x, y + radius * 0.47, radius * 1.35, bold=True, anchor=0.5)
