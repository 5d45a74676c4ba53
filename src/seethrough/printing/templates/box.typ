// Sets some pages of a box. docs/printing.md lists what a game's template provides.

#import "kit.typ": house-style, order
#import "leaflet.typ"
#import "sheets.typ"
#let job = json(bytes(sys.inputs.job))
#import job.template as game

#set document(date: none)
#set page(paper: (a4: "a4", letter: "us-letter").at(order.paper), margin: 0mm)
#show: house-style

#for sheet in job.pages {
  page(if sheet.side == "rules" {
    leaflet.rules(game)
  } else if sheet.side == "making" {
    leaflet.making(game, job.contents)
  } else {
    let part = job.contents.at(sheet.part).part
    let side = (front: sheets.front, back: sheets.back).at(sheet.side)
    side(part, game.parts.at(part.kind), sheet)
  })
}
