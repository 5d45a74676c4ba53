/** What is written beneath a picture, on the page and in the saved file. */

import { t } from "../browser/text.ts";
import { Meaning } from "../pictures/Meaning.tsx";
import { byline, type Entry, nameIn, outcomeOf } from "./entries.ts";

export function Caption({ entry }: { entry: Entry }) {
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
        </p>
      ))}
    </>
  );
}
