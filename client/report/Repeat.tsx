/** Makes a pack of the words that were missed, and offers to play it next. */

import { ListPlus, Play } from "lucide";
import { useState } from "preact/hooks";
import { refusalText, t } from "../browser/text.ts";
import { refusalOf } from "../net/http.ts";
import { newSecret } from "../net/identity.ts";
import type { Session } from "../net/session.ts";
import { savePack } from "../packs/library.ts";
import type { PackLabel, Report } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { isRunning } from "../ui/seats.ts";
import { dayOf, lastCovered } from "./scopes.ts";

/** There is no session once the room has expired. */
export type Next = { session?: Session; onDone(): void };

export function Repeat({ report, session, onDone }: Next & { report: Report }) {
  // Pressing again after a lost answer must not make a second pack.
  const [id] = useState(newSecret);
  const [pack, setPack] = useState<PackLabel | "saving" | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const last = lastCovered(report);
  if (!last || report.to_repeat.length === 0) return null;

  async function save() {
    if (pack) return;
    setRefusal(null);
    setPack("saving");
    // A blank would bring direction marks into the name.
    const name = `${t("report.pack.name")} ${dayOf(last!)}`;
    try {
      setPack(await savePack(id, { name, enigmas: report.to_repeat, ...report.marking }));
    } catch (error) {
      setPack(null);
      setRefusal(refusalOf(error).code);
    }
  }

  async function playNext(session: Session) {
    const { table, game_number } = session.view.peek()!;
    const refused = (table && await session.ask({ type: "to_lobby", game_number })) ||
      await session.ask({ type: "use_pack", id, mixed: false });
    if (refused) setRefusal(refused);
    else onDone();
  }

  const room = session?.view.value;
  return (
    <div class="report-repeat">
      {pack === null || pack === "saving"
        ? (
          <Button look="main" icon={ListPlus} busy={pack !== null} onClick={save}>
            {t("report.pack", { count: report.to_repeat.length })}
          </Button>
        )
        : (
          <>
            <p role="status">{t("report.pack.saved", { name: pack.name })}</p>
            {session && room && !isRunning(room) && (
              <Button
                look="main"
                icon={Play}
                onClick={() => playNext(session)}
              >
                {t("report.pack.play")}
              </Button>
            )}
          </>
        )}
      {refusal && <p class="problem" role="alert">{refusalText(refusal)}</p>}
    </div>
  );
}
