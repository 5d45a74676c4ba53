// Draws the pieces that paper.py lists, and fits enigmas to the lines of a card.

#import "/printing/templates/kit.typ": *

#let picture(card) = art("/pictures/art/" + card + ".svg")

#let title = art("/games/imagine/art/title.svg")
#let rules = (("setup", "play"), ("allowed", "forbidden", "end", "own"))

#let first-line = 9.7mm
#let line-height = 9.1mm
#let room = 48.5mm
#let leading = 0.15em
#let under-clue = 0.35mm

#let clue-text = lettered.with(size: smallest, fill: soft-ink)
#let answer-text(answer, size) = lettered(answer, size: size, weight: 600)

#let wrapped(words) = block(width: room, {
  set par(leading: leading, linebreaks: "simple")
  set text(size: smallest)
  words
})

// Chinese, Japanese and Thai break without spaces. In other scripts only a long word, or one with a
// sign that may be very wide, can be wider than the card.
#let in-word = `[^ \p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]`.text
#let wide-sign = `[\p{S}\p{Pd}\x{FB50}-\x{FDFF}\x{10000}-\x{1FFFF}]`.text
#let wide-word = regex(in-word + "{12,}|" + in-word + "*" + wide-sign + in-word + "*")

// Lets a word break anywhere, but only one that is wider than the card.
#let breakable(lettering, set-it) = {
  let broken((text: word)) = {
    let fits = measure(set-it((..lettering, text: word))).width <= room
    if fits { word } else { word.clusters().join("\u{200B}") }
  }
  (..lettering, text: lettering.text.replace(wide-word, broken))
}

// The largest type in which an answer stays on one row, if any. Measuring is slow, so an answer
// that is plainly too long is not tried.
#let size-on-one-row(answer) = if answer.text.clusters().len() <= 48 {
  let natural = measure(answer-text(answer, smallest)).width
  (3.8mm, 3.4mm, 3mm, 2.7mm).find(size => natural * (size / smallest) <= room)
}

// The lines of a card that an enigma needs, and the size of its answer.
#let fit((clue, answer)) = {
  let clue = breakable(clue, clue-text)
  let size = size-on-one-row(answer)
  let answer-height = size
  if size == none {
    size = smallest
    answer = breakable(answer, answer => answer-text(answer, size))
    answer-height = measure(wrapped(answer-text(answer, size))).height
  }
  let height = measure(wrapped(clue-text(clue))).height + under-clue + answer-height
  let lines = calc.ceil((height + 0.5mm) / line-height)
  (lines: lines, size: size.mm(), clue: clue.text, answer: answer.text)
}

// What lies under the words. Most cards share it, and Typst lays out the same content only once.
#let ruled(lines) = sized(63mm, 85mm, {
  at(2.5mm, 2.5mm, panel(58mm, 6.6mm, purple, radius: 2mm))
  at(4mm, 2.9mm, sized(21mm, 5.8mm, title))
  let y = first-line
  for (n, count) in lines.enumerate() {
    let height = count * line-height
    if calc.odd(n) { at(2.5mm, y, panel(58mm, height, mist, radius: 2mm)) }
    if count > 1 { at(3.8mm, y + 1.85mm, panel(5.4mm, height - 3.7mm, gold, radius: 2.7mm)) }
    y += height
  }
  for n in range(lines.sum()) {
    at(3.8mm, first-line + 1.85mm + n * line-height, numbered(n + 1, 2.7mm))
  }
})

#let enigma-card((number, entries)) = {
  at(0mm, 0mm, ruled(entries.map(entry => entry.lines)))
  place(top + right, dx: -5mm, dy: 4.3mm, bold(size: 3mm, fill: gold, str(number)))
  let y = first-line
  for entry in entries {
    let height = entry.lines * line-height
    let side = if entry.answer.at("right_to_left", default: false) { right } else { left }
    // Placed against the middle of the card, and moved from there to the middle of its lines.
    place(left + horizon, dx: 10.8mm, dy: y + height / 2 - 50%, wrapped({
      set align(side)
      set par(spacing: under-clue)
      par(clue-text(entry.clue))
      par(answer-text(entry.answer, entry.size * 1mm))
    }))
    y += height
  }
}

#let token = {
  at(4%, 4%, circle(width: 92%, fill: gold))
  at(10%, 10%, circle(width: 80%, fill: purple))
  at(21%, 21%, sized(58%, 58%, art("/web/art/mark.svg")))
}

#let on-film(card, width, height, margin) = {
  panel(width, height, mist, radius: 1.5mm, inset: margin, picture(card))
}

// The home page's picture, beside the cards that it is made of. A table is 2400 units wide.
#let illustration(width, side) = {
  let poses = json("art/cover.json")
  let unit = side / 2400
  at(width - side, 0mm, panel(side, side, mist, radius: 3mm, clip: true, for pose in poses {
    let size = 10 * pose.size * unit
    let card = sized(size, size, picture(pose.card))
    around(pose.x * unit, pose.y * unit, turn: pose.turn * 1deg, card)
  }))
  let (columns, rows) = (6, 3)
  let (across, down) = ((width - side - 12mm) / columns, (side + 2mm) / rows)
  for (n, pose) in poses.slice(0, calc.min(poses.len(), columns * rows)).enumerate() {
    let card = on-film(pose.card, across - 2mm, down - 2mm, 1.5mm)
    at(calc.rem(n, columns) * across, calc.quo(n, columns) * down, card)
  }
  at(width - side - 12mm, side / 2 - 5mm, sized(10mm, 10mm, picture("arrow")))
}

// An enigma card that gives nothing away.
#let blank-card = at(4mm, 1mm, panel(20mm, 26mm, mist, radius: 1.5mm, {
  at(1mm, 1mm, panel(18mm, 3mm, purple, radius: 1mm))
  for (n, length) in (9, 12, 7, 11, 13, 8, 10, 6).enumerate() {
    at(1.7mm, 5.1mm + n * 2.55mm, circle(radius: 0.9mm, fill: gold))
    at(4.6mm, 5.6mm + n * 2.55mm, panel(length * 1mm, 0.8mm, soft-ink, radius: 0.4mm))
  }
}))

#let parts = (
  film: (
    front: card => pad(1.5mm, picture(card)),
    sample: {
      around(8mm, 14mm, turn: -10deg, on-film("cloud", 18mm, 24mm, 1mm))
      around(20mm, 14mm, turn: 8deg, on-film("tree", 18mm, 24mm, 1mm))
    },
  ),
  enigmas: (front: enigma-card, sample: blank-card),
  tokens: (front: _ => token, sample: token),
)
