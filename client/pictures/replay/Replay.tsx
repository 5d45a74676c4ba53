/** A past turn, played again as its giver made it. */

import { Pause, Play } from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import { prefersStillness } from "../../browser/motion.ts";
import { formatted, refusalText, t } from "../../browser/text.ts";
import { callServer, refusalOf } from "../../net/http.ts";
import { secret } from "../../net/identity.ts";
import type { Piece as WirePiece } from "../../protocol.gen.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { Board } from "../Board.tsx";
import { readPicture } from "../picture.ts";
import { type Clip, Film, OPENING_MS } from "./film.ts";
import type { Caption } from "./postcard.ts";
import { Saving } from "./Saving.tsx";

/** A hidden tab draws nothing, and picks up where it was. */
const LONGEST_STEP_MS = 100;

type Props = {
  /** The path of the clip on the server. Without one, the picture is laid again. */
  clip: string | null;
  picture: readonly WirePiece[];
  caption: Caption | null;
};

export function Replay({ clip, picture, caption }: Props) {
  const ending = useMemo(() => readPicture(picture), []);
  const [film, setFilm] = useState(() => clip ? null : Film.rebuilding(ending));
  const [refusal, setRefusal] = useState<string | null>(null);
  useEffect(() => {
    if (!clip) return;
    callServer<Clip>(clip, { secret: secret.value })
      .then((entries) => setFilm(new Film(entries, ending)))
      .catch((error) => {
        const { code } = refusalOf(error);
        if (code === "no_such_clip") setFilm(Film.rebuilding(ending));
        else setRefusal(code);
      });
  }, []);
  return (
    <div class="replay">
      {film ? <Projector film={film} /> : (
        <>
          <Board picture={ending} />
          <p class="transport" role="status">
            {refusal ? refusalText(refusal) : t("loading")}
          </p>
        </>
      )}
      {caption && (
        <>
          <p class="slip">
            <small dir="auto">{caption.clue}</small> <b dir="auto">{caption.answer}</b>
          </p>
          <Saving caption={caption} picture={ending} film={film} />
        </>
      )}
    </div>
  );
}

function Projector({ film }: { film: Film }) {
  const [wanted, setWanted] = useState(!prefersStillness());
  const [time, setTime] = useState(wanted ? -OPENING_MS : film.length);
  const playing = wanted && time < film.length;
  useEffect(() => {
    if (!playing) return;
    let before: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      const step = Math.min(now - (before ?? now), LONGEST_STEP_MS);
      before = now;
      setTime((time) => Math.min(film.length, time + step));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing]);

  function toggle() {
    if (time >= film.length) setTime(0);
    setWanted(!playing);
  }

  return (
    <>
      <Board picture={time < 0 ? film.ending : film.at(time)} />
      <div class="transport">
        <IconButton
          icon={playing ? Pause : Play}
          label={t(playing ? "pause" : "pictures.replay.play")}
          onClick={toggle}
        />
        <input
          type="range"
          value={film.length ? 100 * time / film.length : 100}
          aria-label={t("pictures.replay.position")}
          aria-valuetext={formatted(Math.round(Math.max(0, time) / 1000), {
            style: "unit",
            unit: "second",
          })}
          onInput={({ currentTarget }) => {
            setWanted(false);
            setTime(film.length * currentTarget.valueAsNumber / 100);
          }}
        />
      </div>
    </>
  );
}
