/** A finished game's pictures, each of which opens its replay. */

import { Play } from "lucide";
import { gamePath } from "../../browser/address.ts";
import { t } from "../../browser/text.ts";
import type { Imagine, ImagineAtOnce } from "../../protocol.gen.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { openLasting } from "../../ui/Lasting.tsx";
import { Later } from "../../ui/Later.tsx";
import { namesOf } from "../../ui/seats.ts";
import type { GalleryProps, TableProps } from "../contract.ts";
import { outcome } from "./Headline.tsx";
import { Still } from "./Reveal.tsx";

export function Recap({ room, view: { scene } }: TableProps<Imagine.View | ImagineAtOnce.View>) {
  if (scene.type !== "gallery" || scene.turns.length === 0) return null;
  return (
    <section class="gallery">
      <h2>{t("imagine.gallery")}</h2>
      <Gallery
        room={room}
        number={room.game_number}
        gallery={scene}
        names={(seats) => namesOf(room, seats)}
      />
    </section>
  );
}

export function Gallery({ room, number, gallery, names }: GalleryProps<Imagine.Gallery>) {
  function replay({ giver, round, picture, enigma }: Imagine.PastTurn) {
    const title = t("pictures.replay.title", { name: names([giver]) });
    const clip = `${gamePath(room.code, number)}/clips/${round}`;
    openLasting((close) => (
      <Dialog title={title} onClose={close}>
        <Later load={() => import("../../pictures/replay/Replay.tsx")}>
          {({ Replay }) => <Replay clip={clip} picture={picture} caption={enigma} />}
        </Later>
      </Dialog>
    ));
  }
  return (
    <ul>
      {gallery.turns.map((turn) => (
        <li key={turn.round}>
          <Still turn={turn} />
          <b dir="auto">{turn.enigma?.answer}</b>
          <small>{t("imagine.by", { name: names([turn.giver]) })}</small>
          <small>{outcome(room, turn, names(turn.solvers))}</small>
          <button
            type="button"
            aria-label={t("pictures.replay.of", { answer: turn.enigma?.answer ?? "" })}
            onClick={() => replay(turn)}
          >
            <Icon of={Play} />
          </button>
        </li>
      ))}
    </ul>
  );
}
