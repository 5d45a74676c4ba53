// The first two pages of every box: the rules, and how to make the set.

#import "kit.typ": *

#let margin = 14mm
#let banner = 27mm
#let illustration-height = 56mm
#let gutter = 8mm

// Draws the banner and the foot. `body` is given the width and height left between them.
#let frame(game, title, subtitle, body) = context {
  let (width, height) = (page.width - 2 * margin, page.height - 2 * margin)
  at(margin, margin, sized(width, height, {
    at(0mm, 0mm, panel(width, banner, purple, radius: 5mm))
    at(6mm, 3.5mm, sized(72mm, 20mm, game.title))
    let room = width - 92mm
    at(85mm, 7mm, align(right, fitted(say(title), 7mm, room, fill: cream, weight: 600)))
    at(85mm, 16.8mm, align(right, fitted(say(subtitle), 3.8mm, room, fill: lilac)))
    let between = (width, height - banner - 8mm)
    at(0mm, banner + 6mm, sized(..between, body(..between)))
    let foot = text(size: 2.6mm, fill: soft-ink, "seethrough · " + say("unofficial"))
    place(top + center, dy: height, foot)
  }))
}

// A message's first line is its heading. Several more lines are numbered as steps.
#let section(name, size, width) = {
  let (heading, ..paragraphs) = say("paper." + order.game + "." + name).split("\n")
  set text(size: size)
  let step((n, words)) = (move(dy: -0.1em, box(height: 1em, numbered(n, size * 0.62))), words)
  stack(
    spacing: 0.65em,
    fitted(heading, size * 1.3, width, fill: purple, weight: 600),
    if paragraphs.len() == 1 { paragraphs.first() } else {
      let steps = paragraphs.enumerate(start: 1).map(step)
      grid(columns: (7.5mm, 1fr), row-gutter: 0.77em, ..steps.flatten())
    },
  )
}

#let rules(game) = frame(game, "paper.rules", "paper." + order.game + ".pitch", (width, height) => {
  at(0mm, 0mm, sized(width, illustration-height, game.illustration(width, illustration-height)))
  let (column-width, y) = ((width - gutter) / 2, illustration-height + 7mm)
  let column(names, size) = block(width: column-width, stack(
    spacing: size * 1.8,
    ..names.map(name => section(name, size, column-width)),
  ))
  // Languages differ in length and papers in height, and the rules must stay on one page.
  let sizes = range(84, 49, step: -1).map(n => n * 0.05mm)
  let fits(names, size) = measure(column(names, size)).height <= height - y - 2mm
  let size = sizes.find(size => game.rules.all(names => fits(names, size)))
  assert(size != none, message: "The rules are too long for one page.")
  for (n, names) in game.rules.enumerate() {
    at(n * (column-width + gutter), y, column(names, size))
  }
})

#let ruler(width) = panel(width, 22mm, parchment, radius: 4mm, {
  let start = width / 2 - 50mm
  set line(stroke: hairline + ink)
  at(start, 10mm, line(length: 100mm))
  for n in range(101) {
    let length = if calc.rem(n, 10) == 0 { 4mm } else { 1.5mm }
    at(start + n * 1mm, 10mm - length, line(angle: 90deg, length: length))
  }
  at(5mm, 14mm, align(center, fitted(say("paper.ruler"), 3.6mm, width - 10mm)))
})

#let making(game, contents) = frame(game, "paper.making", "paper.making.tools", (width, height) => {
  for (n, (part, first, last)) in contents.enumerate() {
    let key = if last > first { "paper.pages" } else { "paper.page" }
    let pages = say(key, first: first, last: last)
    at(0mm, n * 33mm, sized(width, 33mm, {
      at(5mm, 1mm, sized(28mm, 28mm, game.parts.at(part.kind).sample))
      at(42mm, 9.7mm, fitted(part.name, 5mm, width - 82mm, weight: 600))
      at(42mm, 16.6mm, fitted(part.material, 4mm, width - 42mm, fill: soft-ink))
      place(top + right, dy: 10.1mm, bold(size: 4.5mm, fill: purple, pages))
      at(0mm, 31.5mm, line(length: width, stroke: hairline + lilac))
    }))
  }
  at(0mm, contents.len() * 33mm + 6mm, block(width: width, section("making", 4.2mm, width)))
  at(0mm, height - 24mm, ruler(width))
})
