/** Draws a card's face from its layers. */

import layout from "../../../src/seethrough/games/invisible/art/layout.json" with {
  type: "json",
};
import { t } from "../../browser/text.ts";
import type { Invisible } from "../../protocol.gen.ts";
import { type Thing, type Token, tokenName } from "./things.ts";

function ThingLayer({ face, thing }: { face: Invisible.Face; thing: Thing }) {
  const href = `#invisible-things-${thing}`;
  const place = face.places[thing];
  if (place === undefined) return <use href={href} />;
  const [x, y] = layout.places[place]!;
  return <use href={href} x={x} y={y} width={layout.loose_size} height={layout.loose_size} />;
}

export function describe({ character, showing }: Invisible.Face): string {
  const things = showing.map((thing) => tokenName(thing)).join(", ") || t("invisible.nothing");
  return t(`invisible.card.${character}`, { things });
}

/** Without a label, it is decoration. */
export function Card({ face, label }: { face: Invisible.Face; label?: string }) {
  const { character, showing } = face;
  const layer = (name: string) => <use href={`#invisible-${character}-${name}`} />;
  const hand = (thing: Thing) =>
    layer(`${thing}-hand-${showing.includes(thing) ? "holding" : "open"}`);
  const backToFront = [...showing].sort((a, b) => layout.worn.indexOf(a) - layout.worn.indexOf(b));
  return (
    <svg
      class="card"
      viewBox="0 0 300 500"
      role={label ? "img" : undefined}
      aria-label={label}
      aria-hidden={!label}
    >
      {layer("room")}
      {layer(showing.length > 1 ? "body-happy" : "body-startled")}
      {backToFront.map((thing) => <ThingLayer key={thing} face={face} thing={thing} />)}
      {hand("wand")}
      {hand("broom")}
    </svg>
  );
}

/** Lies over a card and makes its answer glow: the thing itself, or its ghost where it would be. */
export function AnswerMark({ face, answer }: { face: Invisible.Face; answer: Token }) {
  if (answer === "eye") return null;
  return (
    <svg
      class={face.showing.includes(answer) ? "answer-mark" : "answer-mark ghost"}
      viewBox="0 0 300 500"
      aria-hidden="true"
    >
      <ThingLayer face={face} thing={answer} />
    </svg>
  );
}
