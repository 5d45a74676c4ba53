/** Chooses what to print, shows the PDF being made, and saves it. */

import { Download } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { saveFile } from "../browser/files.ts";
import { language, languages, refusalText, t } from "../browser/text.ts";
import { type Order, orderPdf, type Outcome } from "../net/print.ts";
import { type GameName, gameName, GAMES, screensOf } from "../games/screens.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Dialog } from "../ui/Dialog.tsx";

const PRINTABLE = GAMES.filter((game) => screensOf(game).paper);
const LETTER_REGIONS = "US CA MX BZ CL CO CR DO GT NI PA PH PR SV VE".split(" ");

function localPaper(): Order["paper"] {
  const region = navigator.language.split("-").find((part) => /^[A-Z]{2}$/.test(part));
  return LETTER_REGIONS.includes(region ?? "") ? "letter" : "a4";
}

function explained(outcome: Outcome): string {
  if (outcome.type === "refused") return refusalText(outcome.code);
  if (outcome.type === "file") {
    return `${t("print.done")} ${outcome.without_emoji ? t("print.without_emoji") : ""}`;
  }
  const others = outcome.count > 1 ? t("print.problem.count", outcome) : "";
  return `${t(`print.problem.${outcome.code}`, outcome)} ${others}`;
}

export function PrintDialog({ room, onClose }: { room?: RoomView; onClose(): void }) {
  // A stand-in may play the host's pack, but not read it.
  const pack = room?.pack?.own && room.pack.id ? room.pack : null;
  const [order, setOrder] = useState<Order & { game: GameName }>({
    game: PRINTABLE.find((game) => game === room?.settings.game) ?? PRINTABLE[0]!,
    paper: localPaper(),
    language: language.value,
    pack: pack?.id ?? null,
  });
  const { packs } = screensOf(order.game);
  const [share, setShare] = useState<number | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const making = useRef<AbortController | null>(null);

  function giveUp() {
    making.current?.abort();
    making.current = null;
  }
  useEffect(() => giveUp, []);

  function change(changes: Partial<typeof order>) {
    giveUp();
    setOrder({ ...order, ...changes });
    setShare(null);
    setOutcome(null);
  }

  async function make() {
    if (making.current) return;
    const stop = making.current = new AbortController();
    setOutcome(null);
    setShare(0);
    const wish = { ...order, pack: packs ? order.pack : null };
    const outcome = await orderPdf(wish, setShare, stop.signal);
    if (making.current !== stop) return;
    making.current = null;
    setShare(null);
    setOutcome(outcome);
    if (outcome.type === "file") {
      const name = `${order.game}-${order.language}-${order.paper}.pdf`;
      saveFile(new File([outcome.pdf], name, { type: "application/pdf" }));
    }
  }

  return (
    <Dialog title={t("print.title")} onClose={onClose}>
      <Choice
        label={t("game")}
        value={order.game}
        options={PRINTABLE.map((value) => ({
          value,
          label: gameName(value),
          hint: t(screensOf(value).paper!.contents),
        }))}
        onChange={(game) => change({ game })}
      />
      {pack && packs && (
        <Choice
          label={t(packs.label)}
          value={order.pack}
          options={[{ value: pack.id, label: pack.name }, {
            value: null,
            label: t("print.built_in"),
          }]}
          onChange={(pack) => change({ pack })}
        />
      )}
      <Choice
        label={t("print.paper")}
        value={order.paper}
        options={(["a4", "letter"] as const).map((value) => ({
          value,
          label: t(`print.paper.${value}`),
        }))}
        onChange={(paper) => change({ paper })}
      />
      <Choice
        asList
        label={t("print.language")}
        value={order.language}
        options={Object.entries(languages.value).map(([value, label]) => ({ value, label }))}
        onChange={(language) => change({ language })}
      />
      <div class="printing">
        <p role="status" class={outcome && outcome.type !== "file" ? "problem" : undefined}>
          {share !== null ? t("print.making") : outcome && explained(outcome)}
        </p>
        {share !== null && <progress aria-label={t("print.making")} value={share} />}
      </div>
      <Button look="main" icon={Download} onClick={make}>{t("print.make")}</Button>
    </Dialog>
  );
}
