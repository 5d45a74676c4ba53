// What every template draws with: the colours, the catalogue, and ways to place art and words.

#let order = json(bytes(sys.inputs.order))

// As in client/styles/tokens.css.
#let ink = rgb("#2A1B45")
#let soft-ink = rgb("#5A4B7C")
#let purple = rgb("#4A3596")
#let lilac = rgb("#D9CFFB")
#let gold = rgb("#FFC531")
#let cream = rgb("#FFFBF0")
#let parchment = rgb("#FBEFD6")
#let mint = rgb("#E1F2DD")
#let mist = rgb("#F3F0FE")

#let hairline = 0.12mm
// Just over 7 pt. Nothing is set smaller.
#let smallest = 2.5mm

// A line is one em high in any font, so that a text's height depends only on its number of lines.
#let house-style(body) = {
  set text(font: ("Fredoka", "Noto Sans"), fill: ink, lang: order.language, hyphenate: false)
  set text(top-edge: 0.85em, bottom-edge: -0.15em, overhang: false)
  // Some PDF readers copy Fredoka's "fi" wrongly. What a script needs is not switched off by this.
  set text(ligatures: false)
  set par(leading: 0.32em, spacing: 0pt)
  set block(spacing: 0pt)
  body
}

#let say(key, ..blanks) = {
  let fill(message, (name, value)) = message.replace("{" + name + "}", str(value))
  blanks.named().pairs().fold(order.words.at(key), fill)
}

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

// Puts the middle of `body` at a point, turned about it.
#let around(x, y, body, turn: 0deg) = at(x - 150mm, y - 150mm, box(
  width: 300mm,
  height: 300mm,
  place(center + horizon, rotate(turn, body)),
))

#let panel(width, height, fill, radius: 0mm, ..body) = block(
  width: width,
  height: height,
  fill: fill,
  radius: radius,
  ..body,
)

#let clipped(width, height, radius, body) = {
  panel(width, height, none, radius: radius, clip: true, body)
}

// Fills its container with a drawing, as large as fits.
#let art(file) = image(file, width: 100%, height: 100%, fit: "contain")

#let sized(width, height, body) = block(width: width, height: height, body)

#let bold = text.with(weight: 600)

// One line, shrunk to fit `room`. What would get too small to read wraps instead.
#let fitted(words, size, room, ..style) = context {
  let natural = measure(text(size: size, ..style, words)).width
  let size = calc.max(smallest, size * calc.min(1, 0.99 * room / calc.max(natural, 1pt)))
  block(width: room, text(size: size, ..style, words))
}

#let numbered(number, radius) = panel(2 * radius, 2 * radius, gold, radius: radius, place(
  center + horizon,
  bold(size: calc.max(smallest, radius * 1.35), str(number)),
))

// Sets a player's text: a `Lettering` of kernel/paper.py.
#let lettered(lettering, ..style) = text(
  font: (lettering.font, "Noto Sans"),
  dir: if lettering.at("right_to_left", default: false) { rtl } else { ltr },
  ..style,
  lettering.text,
)
