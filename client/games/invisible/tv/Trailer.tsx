/** The three kinds of card, one after another: things vanish, and the right token is tapped. */

import { t } from "../../../browser/text.ts";
import type { Invisible } from "../../../protocol.gen.ts";
import { Art } from "../../../ui/Art.tsx";
import { Card } from "../Card.tsx";
import { answerTo, example, EXAMPLES, THINGS } from "../things.ts";

export function Trailer({ settings: { characters } }: { settings: Invisible.Settings }) {
  return (
    <ol class="study-trailer">
      {EXAMPLES.map(([name, showing], n) => {
        const character = characters !== "both" ? characters : n % 2 ? "witch" : "wizard";
        const face = example(character, showing);
        return (
          <li key={name} style={{ "--n": n }}>
            <div>
              <Card face={face} />
              <span class="study-before">
                <Card face={example(character, name === "eye" ? [] : THINGS)} />
              </span>
              <span class="study-tapped">
                <Art name={`invisible-tokens-${answerTo(face)}`} />
              </span>
            </div>
            <p>{t(`invisible.lesson.${name}`)}</p>
          </li>
        );
      })}
    </ol>
  );
}
