/** The whole game in three pictures, and the guide cards. */

import { t } from "../../browser/text.ts";
import type { Invisible } from "../../protocol.gen.ts";
import { Art } from "../../ui/Art.tsx";
import { Card } from "./Card.tsx";
import { Worth } from "./Everyone.tsx";
import { answerTo, example, EXAMPLES, GUIDES, tokenName } from "./things.ts";

type Character = Invisible.Face["character"];

export function Lesson({ settings }: { settings: Invisible.Settings }) {
  const cast: Character[] = settings.characters === "both"
    ? ["wizard", "witch"]
    : [settings.characters];
  return (
    <>
      {settings.variant === "everyone" && <Worth />}
      <p>{t(`invisible.lesson.${settings.variant}`)}</p>
      <ol class="examples">
        {EXAMPLES.map(([name, showing], index) => {
          const face = example(cast[index % cast.length]!, showing);
          return (
            <li key={name}>
              <Card face={face} />
              <Art class="answer" name={`invisible-tokens-${answerTo(face)}`} />
              <p>{t(`invisible.lesson.${name}`)}</p>
            </li>
          );
        })}
      </ol>
      <p class="hint with-keyboard">{t("invisible.keys")}</p>
      {cast.map((character) => <Guides key={character} character={character} />)}
    </>
  );
}

function Guides({ character }: { character: Character }) {
  return (
    <>
      <h3>{t(`invisible.guides.${character}`)}</h3>
      <div class={`guides ${character}`}>
        {GUIDES.map((things) => (
          <ul key={things[0]}>
            {things.map((thing) => (
              <li key={thing}>
                <Art name={`invisible-tokens-${thing}`} />
                {tokenName(thing)}
              </li>
            ))}
          </ul>
        ))}
      </div>
    </>
  );
}
