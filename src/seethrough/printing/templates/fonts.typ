// Finds out which fonts have a letter, for lettering.py.
//
// Typst cannot be asked, but it can measure. For a letter that no font has, it draws the empty box
// of the first font named, and our two fonts have boxes of different widths.

#let ours = ("Fredoka", "Noto Sans")
#let in-no-font = "\u{10FFFD}"

#let size(letter, font, fallback, weight: 600) = measure(text(
  font: font,
  fallback: fallback,
  weight: weight,
  top-edge: "bounds",
  bottom-edge: "bounds",
  letter,
))

#let is-boxes(letter, fallback) = (ours, ours.rev()).all(font => {
  let boxes = in-no-font * letter.codepoints().len()
  size(letter, font, fallback) == size(boxes, font, fallback)
})

#let first-with(letter) = if not is-boxes(letter, false) {
  if size(letter, ours.first(), false) == size(letter, ours, false) { 0 } else { 1 }
} else if not is-boxes(letter, true) { 2 } else { 3 }

// Gives a `Source`. A letter's marks can be missing by themselves, or only from the fonts that
// have the letter.
#let source(letter) = {
  let worst = calc.max(..letter.codepoints().map(first-with))
  if worst == 3 { worst } else { calc.max(worst, first-with(letter)) }
}

#let has(family, character) = (400, 600).all(weight => {
  size(character, family, false, weight: weight) != size(in-no-font, family, false, weight: weight)
})

// The first family that has all of these characters by itself, or "".
#let family-with((characters, families)) = {
  let has-all(family) = characters.codepoints().all(character => has(family, character))
  "" + (ours + families).find(has-all)
}
