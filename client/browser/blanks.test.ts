/** A message fits its words to the values in its blanks, by the rules in its catalogue. */

import assert from "node:assert/strict";
import { test } from "node:test";
import es from "../../src/seethrough/i18n/text/es/grammar.json" with { type: "json" };
import fr from "../../src/seethrough/i18n/text/fr/grammar.json" with { type: "json" };
import { filled } from "./blanks.ts";

const french = (message: string, name: string) => filled(message, { name }, Object.values(fr));

test("French elides before a vowel, a Y that sounds as one, and a silent H", () => {
  for (const name of ["Ana", "émile", "Ève", "Œdipe", "Ümit", "Yves", "Hélène", "Hugo", "Henri"]) {
    assert.equal(french("On attend que {name} lance", name), `On attend qu’${name} lance`);
  }
  for (const name of ["Ben", "Yann", "Yéléna", "Y", "Hans", "Hassan", "11", "Çelik", "Анна"]) {
    assert.equal(french("Options de {name}", name), `Options de ${name}`);
  }
});

test("only a whole word that elides does so, and only next to the blank", () => {
  assert.equal(french("De {name}, la {name}", "Ana"), "D’Ana, l’Ana");
  for (const lead of ["Aide ", "Vide ", "Décide ", "à ", "ma ", "de « ", "Chaque ", "voilà "]) {
    assert.equal(french(`${lead}{name}`, "Ana"), `${lead}Ana`);
  }
});

test("a value is never changed, nor read as a message", () => {
  const values = { a: "Jo de ", b: "Ana $1 {a}" };
  assert.equal(filled("{a}{b} {c}", values, Object.values(fr)), "Jo de Ana $1 {a} {c}");
});

test("Spanish changes y and o before their own sounds", () => {
  const said = ["Inés", "Hilda", "Hielo", "Óscar"].map((name) =>
    filled("y {name} o {name}", { name }, Object.values(es))
  );
  assert.deepEqual(said, [
    "e Inés o Inés",
    "e Hilda o Hilda",
    "y Hielo o Hielo",
    "y Óscar u Óscar",
  ]);
});
