/** Two cards and a few tokens, for the home page. */

import { Art } from "../../ui/Art.tsx";
import { Card } from "./Card.tsx";
import { allBut, example } from "./things.ts";

export function Cover() {
  return (
    <div class="invisible-cover">
      <Card face={example("witch", allBut("frog"))} />
      <Card face={example("wizard", allBut("hat"))} />
      <Art name="invisible-tokens-frog" />
      <Art name="invisible-tokens-hat" />
    </div>
  );
}
