// Draws the pieces that paper.py lists.

#import "/printing/templates/kit.typ": *

#let drawing(name) = art(path("art/" + name + ".svg"))
#let room = json("art/layout.json")

#let title = art("/games/invisible/art/title.svg")
#let rules = (("setup", "play"), ("end", "burning", "risk"))

// Layered as in client/games/invisible/Card.tsx. The art is 300 units wide and 500 high.
#let face(card, width, radius) = clipped(width, width * 5 / 3, radius, {
  let unit = width / 300
  let layer(name) = at(0mm, 0mm, drawing(name))
  let who = card.character + "/"
  layer(who + "room")
  layer(who + if card.showing.len() > 1 { "body-happy" } else { "body-startled" })
  for (thing, spot) in card.places {
    let ((x, y), side) = (room.places.at(spot), room.loose_size * unit)
    if thing in card.showing {
      at(x * unit, y * unit, sized(side, side, drawing("things/" + thing)))
    }
  }
  for thing in room.worn {
    if thing in card.showing { layer("things/" + thing) }
  }
  for held in ("wand", "broom") {
    layer(who + held + if held in card.showing { "-hand-holding" } else { "-hand-open" })
  }
})

#let guide(card) = panel(100%, 100%, if card.character == "wizard" { parchment } else { mint }, {
  let heading = say("invisible.characters." + card.character) + " " + card.number
  at(3mm, 3mm, panel(100% - 6mm, 8mm, purple, radius: 2.5mm, {
    place(center + horizon, bold(size: 4mm, fill: cream, heading))
  }))
  for (row, thing) in card.things.enumerate() {
    at(3mm, 12.3mm + row * 13.9mm, sized(14.5mm, 14.5mm, {
      drawing("tokens/" + thing)
      let name = fitted(say("invisible.token." + thing), 4.2mm, 30.6mm, weight: 600)
      place(left + horizon, dx: 16mm, dy: -0.4mm, name)
    }))
  }
})

// Things stand close to a face's edge, where a cut that strays would clip them. So it has a border.
#let bordered(draw) = layout(size => at(2mm, 2mm, draw(size.width - 4mm, 2.5mm)))

#let pattern(width, radius) = clipped(width, width * 5 / 3, radius, drawing("back"))

// Unlike a playing card's, so that a guide is never shuffled in by mistake.
#let guide-back = {
  at(4mm, 4mm, panel(100% - 8mm, 100% - 8mm, purple, radius: 3mm))
  at(7mm, 28mm, sized(100% - 14mm, 16mm, title))
  place(top + center, dy: 46.7mm, bold(size: 4.5mm, fill: cream, say("paper.guide")))
}

// On screen a token has an edge and a shadow below it. On paper it is a plain disc.
#let token(name) = layout(size => {
  let disc = size.width * 0.92
  let unit = disc / 59
  at(size.width * 0.04, size.width * 0.04, clipped(disc, disc, disc / 2, {
    at(-6.5 * unit, -4.5 * unit, sized(72 * unit, 72 * unit, drawing("tokens/" + name)))
  }))
})

#let loose = (owl: 0, cat: 5, frog: 7, cauldron: 4, potion: 1, book: 3, ball: 2, candle: 8)
#let everything = room.worn + loose.keys()
#let example(character, showing) = (character: character, showing: showing, places: loose)

// The three kinds of card, each with the token that wins it.
#let illustration(width, height) = {
  let examples = (
    ("missing", example("wizard", everything.filter(thing => thing != "hat")), "hat"),
    ("showing", example("witch", ("cat",)), "cat"),
    ("eye", example("witch", everything), "eye"),
  )
  let (step, card-height) = (width / examples.len(), height - 6mm)
  let card-width = card-height * 0.6
  for (n, (caption, card, answer)) in examples.enumerate() {
    let x = (n + 0.5) * step - card-width / 2 - 6mm
    at(x, 0mm, face(card, card-width, 2mm))
    at(x + card-width - 2mm, card-height / 2 - 9mm, sized(18mm, 18mm, drawing("tokens/" + answer)))
    let words = say("paper.invisible.example." + caption)
    let line = fitted(words, 3.3mm, step - 3mm, fill: purple, weight: 600)
    at(n * step + 1.5mm, height - 3.8mm, align(center, line))
  }
}

#let parts = (
  cards: (
    front: card => if card.type == "guide" { guide(card) } else { bordered(face.with(card)) },
    back: card => if card.type == "guide" { guide-back } else { bordered(pattern) },
    back-colour: rgb("#0B5F6E"),
    sample: {
      around(9mm, 14mm, turn: -10deg, pattern(15mm, 1.2mm))
      around(19mm, 14mm, turn: 8deg, face(example("wizard", everything), 15mm, 1.2mm))
    },
  ),
  tokens: (front: token, sample: token("eye")),
)
