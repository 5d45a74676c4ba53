/** The buttons that make a PNG or a GIF of a turn, and hand it over. */

import { Clapperboard, Image, Share2 } from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import { shareOrSave } from "../../browser/files.ts";
import { t } from "../../browser/text.ts";
import { Button } from "../../ui/Button.tsx";
import type { Picture } from "../picture.ts";
import type { Film } from "./film.ts";
import { makeGif } from "./gif.ts";
import { type Caption, makePng } from "./postcard.ts";

type Format = "png" | "gif";

export function Saving(props: { caption: Caption; picture: Picture; film: Film | null }) {
  const { caption, picture, film } = props;
  return (
    <SavingButtons
      name={caption.answer}
      png={() => makePng(caption, picture)}
      gif={film && ((progress, signal) => makeGif(caption, film, progress, signal))}
    />
  );
}

type Maker = (progress: (share: number) => void, signal: AbortSignal) => Promise<Blob>;

/** `name` gives the file its name. Without a maker, a button is not ready yet. */
export function SavingButtons(props: { name: string } & Record<Format, Maker | null>) {
  const [progress, setProgress] = useState<number | null>(null);
  const [waiting, setWaiting] = useState<File | null>(null);
  const [failed, setFailed] = useState(false);
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);

  async function handOver(file: File) {
    setWaiting(await shareOrSave(file) ? null : file);
  }

  async function save(format: Format) {
    // The buttons stay enabled meanwhile, or the keyboard would lose its place.
    if (progress !== null) return;
    setFailed(false);
    setProgress(0);
    try {
      const blob = await props[format]!(setProgress, leaving.signal);
      handOver(new File([blob], fileName(props.name, format), { type: blob.type }));
    } catch {
      setFailed(true);
    }
    setProgress(null);
  }

  const button = (format: Format, icon: typeof Image) =>
    waiting?.type === `image/${format}`
      ? (
        <Button look="main" icon={Share2} onClick={() => handOver(waiting)}>
          {t(`pictures.replay.share_${format}`)}
        </Button>
      )
      : (
        <Button icon={icon} disabled={!props[format]} onClick={() => save(format)}>
          {t(`pictures.replay.save_${format}`)}
        </Button>
      );
  return (
    <div class="saving">
      <div class="row">{button("png", Image)}{button("gif", Clapperboard)}</div>
      {progress !== null && <progress value={progress} aria-label={t("pictures.replay.making")} />}
      {failed && <p class="problem" role="alert">{t("pictures.replay.failed")}</p>}
    </div>
  );
}

function fileName(answer: string, format: Format): string {
  const words = answer.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${["seethrough", ...words].join("-")}.${format}`;
}
