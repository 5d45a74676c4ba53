/** Which of the built-in enigmas to play: their clues and their difficulty. */

import { useEffect, useState } from "preact/hooks";
import { listed, t } from "../browser/text.ts";
import type { SettingsProps } from "../games/contract.ts";
import { callServer, PERSISTENTLY } from "../net/http.ts";
import { sizeText } from "../packs/wording.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Choice } from "../ui/Choice.tsx";

type Selecting = Extract<RoomView["settings"], { cards: string }>;
type Clue = NonNullable<Selecting["clues"]>[number];
type Stock = { fewest: number; counts: [Clue, string, number][] };

const OFFERS_EACH = 3;

export function Selection<Settings extends Selecting>(props: SettingsProps<Settings>) {
  const { room, settings, change } = props;
  const [stock, setStock] = useState<Stock>();
  useEffect(
    () => void callServer<Stock>("enigmas.json", PERSISTENTLY).then(setStock, () => {}),
    [],
  );
  if (room.pack && !room.pack.mixed) return null;
  const { clues = [], difficulty = "any" } = settings;
  const counts = stock?.counts ?? [];
  const left = counts
    .filter(([clue]) => clues.length === 0 || clues.includes(clue))
    .reduce((sum, [, level, n]) => ["any", level].includes(difficulty) ? sum + n : sum, 0);
  const name = (clue: Clue) => t(`pictures.clue.${clue}`);
  const toggled = (clue: Clue) =>
    clues.includes(clue) ? clues.filter((other) => other !== clue) : [...clues, clue];
  return (
    <>
      <Choice
        label={t("more.difficulty")}
        value={difficulty}
        options={(["easy", "any", "hard"] as const).map((value) => ({
          value,
          label: t(`more.difficulty.${value}`),
        }))}
        onChange={change &&
          ((difficulty: Selecting["difficulty"]) => change({ ...settings, difficulty }))}
      />
      <fieldset class="choice">
        <legend>{t("more.clues")}</legend>
        {change && (
          <div class="options chips">
            {[...new Set(counts.map(([clue]) => clue))].map((clue) => (
              <label key={clue}>
                <input
                  type="checkbox"
                  checked={clues.includes(clue)}
                  onChange={() => change({ ...settings, clues: toggled(clue) })}
                />
                <span>{name(clue)}</span>
              </label>
            ))}
          </div>
        )}
        <p class="hint" role="status">
          {clues.length > 0 ? listed(clues.map(name)) : t("more.clues.all")}
          {stock && ` · ${sizeText(left)}`}
        </p>
      </fieldset>
      {stock && !room.pack && left < Math.max(stock.fewest, OFFERS_EACH * room.seats.length) && (
        <p class="heads-up" role="alert">
          {t(left < stock.fewest ? "refused.too_few_enigmas" : "more.clues.repeat")}
        </p>
      )}
    </>
  );
}
