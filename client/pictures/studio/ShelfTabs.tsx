/**
 * A tab for each shelf of the tray. It opens as soon as it is touched, so the same finger can
 * slide on to a card, and from there to the table.
 */

import { History } from "lucide";
import { useRef } from "preact/hooks";
import { t } from "../../browser/text.ts";
import { Icon } from "../../ui/Icon.tsx";
import { CardFace } from "../Board.tsx";
import { useRoving } from "./roving.ts";
import { type ShelfName, SHELVES } from "./shelves.ts";

/** A finger that stays on a card for this long has chosen it, and is not just crossing it. */
const REST_MS = 180;

type Props = {
  current: ShelfName;
  open(shelf: ShelfName): void;
  lay(card: string): void;
  carry(card: string, event: PointerEvent): void;
};

type Slide = { over?: HTMLElement; chosen?: HTMLElement; rest?: ReturnType<typeof setTimeout> };

export function ShelfTabs({ current, open, lay, carry }: Props) {
  const roving = useRoving();
  const slide = useRef<Slide | null>(null);

  function choose(card?: HTMLElement) {
    slide.current?.chosen?.removeAttribute("data-chosen");
    card?.setAttribute("data-chosen", "");
    if (slide.current) slide.current.chosen = card;
  }

  function end() {
    clearTimeout(slide.current?.rest);
    choose();
    slide.current = null;
  }

  function follow(event: PointerEvent) {
    const own = slide.current;
    if (!own) return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const over = under?.closest<HTMLElement>(".tray-card");
    if (over && over !== own.over) {
      clearTimeout(own.rest);
      Object.assign(own, { over, rest: setTimeout(() => choose(over), REST_MS) });
    }
    const card = (own.chosen ?? own.over)?.dataset.lays;
    if (!card || under?.closest(".tray")) return;
    end();
    carry(card, event);
  }

  function lift(event: PointerEvent) {
    const under = slide.current && document.elementFromPoint(event.clientX, event.clientY);
    const card = under?.closest<HTMLElement>(".tray-card")?.dataset.lays;
    end();
    if (card) lay(card);
  }

  return (
    <div class="shelf-tabs" aria-label={t("pictures.shelves")} {...roving.group}>
      {[{ name: "recent", sign: null } as const, ...SHELVES].map(({ name, sign }, n) => (
        <button
          key={name}
          type="button"
          value={name}
          aria-current={name === current}
          {...roving.button(n)}
          onPointerDown={(event) => {
            end();
            slide.current = {};
            event.currentTarget.setPointerCapture(event.pointerId);
            open(name);
          }}
          onPointerMove={follow}
          onPointerUp={lift}
          onPointerCancel={end}
          onClick={(event) => {
            // A pointer has opened it already. A key goes on to the shelf's first card.
            if (event.detail > 0) return;
            open(name);
            const tray = event.currentTarget.closest(".tray")!;
            tray.querySelector<HTMLElement>(`[data-shelf="${name}"] button`)!.focus();
          }}
        >
          {sign ? <CardFace card={sign} /> : <Icon of={History} />}
          {t(`pictures.shelf.${name}`)}
        </button>
      ))}
    </div>
  );
}
