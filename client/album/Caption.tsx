/** What is written beneath a picture, on the page and in the saved file. */

import type { ComponentChildren } from "preact";
import { t } from "../browser/text.ts";
import { Meaning } from "../pictures/Meaning.tsx";
import { byline, type Entry, nameIn, outcomeOf } from "./entries.ts";

type Props = { entry: Entry; beside?(guess: string): ComponentChildren };

export function Caption({ entry, beside }: Props) {
  const { game, hung } = entry;
  const outcome = outcomeOf(entry);
  return (
    <>
      <b dir="auto">{hung.answer}</b>
      <Meaning of={hung.meaning} />
      <small>{byline(entry)}</small>
      {outcome && <small>{outcome}</small>}
      {hung.guesses.map(({ text, seat }) => (
        <p key={seat} class="album-guess">
          <span>{t("album.guess", { text })}</span> <bdi>{nameIn(game, seat)}</bdi>
          {beside?.(text)}
        </p>
      ))}
    </>
  );
}
