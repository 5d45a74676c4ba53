// Lays pieces out on sheets, edge to edge so that one cut serves two, with cut marks round them.

#import "kit.typ": *

#let bleed = 2mm
#let mark-gap = 2.5mm
#let mark-length = 4mm

#let cell-size(grid) = (grid.width * 1mm, grid.height * 1mm)

// Centred, so that a sheet turned on its long edge lands on itself.
#let centred(grid, body) = {
  let (width, height) = cell-size(grid)
  place(center + horizon, sized(grid.columns * width, grid.rows * height, align(top + left, body)))
}

#let in-cells(grid, pieces, draw, from-behind: false) = {
  let (width, height) = cell-size(grid)
  for (n, piece) in pieces.enumerate() {
    let column = calc.rem(n, grid.columns)
    if from-behind { column = grid.columns - 1 - column }
    at(column * width, calc.quo(n, grid.columns) * height, sized(width, height, draw(piece)))
  }
}

#let cut-marks(grid) = {
  let (width, height) = cell-size(grid)
  let mark = line.with(length: mark-length, stroke: hairline + ink)
  for column in range(grid.columns + 1) {
    for y in (-mark-gap - mark-length, grid.rows * height + mark-gap) {
      at(column * width, y, mark(angle: 90deg))
    }
  }
  for row in range(grid.rows + 1) {
    for x in (-mark-gap - mark-length, grid.columns * width + mark-gap) {
      at(x, row * height, mark())
    }
  }
}

#let front(part, drawn, sheet) = centred(part.grid, {
  in-cells(part.grid, sheet.pieces, drawn.front)
  // For scissors, which cannot follow marks across a sheet as a ruler does.
  in-cells(part.grid, sheet.pieces, _ => rect(width: 100%, height: 100%, stroke: hairline + lilac))
  cut-marks(part.grid)
  let label = text(size: smallest, fill: soft-ink, str(sheet.number) + " · " + part.name)
  at(2mm, -13mm, sized(part.grid.width * 1mm - 4mm, 10mm, align(bottom, label)))
})

// Printers miss by a millimetre, so the cuts follow the front, and the colour bleeds.
#let back(part, drawn, sheet) = centred(part.grid, {
  let behind = in-cells.with(part.grid, sheet.pieces, from-behind: true)
  behind(_ => panel(100%, 100%, drawn.back-colour, outset: bleed))
  behind(drawn.back)
})
