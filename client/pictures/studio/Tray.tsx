/** The 61 cards, to tap or drag onto the table. Styles make a circle of them on a large screen. */

import { useComputed } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { play } from "../../browser/sound.ts";
import { t } from "../../browser/text.ts";
import { CardFace } from "../Board.tsx";
import { cardName, CARDS, FINGER } from "../box.ts";
import type { Editor } from "./editor.ts";
import type { Gestures } from "./gestures.ts";
import { useRoving } from "./roving.ts";
import { ShelfTabs } from "./ShelfTabs.tsx";
import { CARD_IDS, noteLaid, recentCards, type ShelfName, SHELVES } from "./shelves.ts";

const PULL_PX = 14;

type Props = { editor: Editor; gestures: Gestures; onLaid(): void };

export function Tray({ editor, gestures, onLaid }: Props) {
  // A string, so that a drag, which changes no card, draws none of this again.
  const down = useComputed(() => editor.picture.value.map(({ card }) => card).sort().join()).value;
  const taken = editor.rule === "free" ? [] : down.split(",");
  const [recent, setRecent] = useState(recentCards);
  const [current, setCurrent] = useState<ShelfName>(recent.length > 0 ? "recent" : "round");
  const [amongRecent, amongAll] = [useRoving(), useRoving()];
  const scroller = useRef<HTMLDivElement>(null);
  const press = useRef<{ card: string; event: PointerEvent; pulled: boolean } | null>(null);

  function pull(event: PointerEvent) {
    const start = press.current;
    if (!start || start.pulled || start.event.pointerId !== event.pointerId || !event.buttons) {
      return;
    }
    const across = Math.abs(event.clientX - start.event.clientX);
    const along = Math.abs(event.clientY - start.event.clientY);
    const style = getComputedStyle(event.currentTarget as Element);
    const scrolling = event.pointerType === "touch" &&
      style.touchAction === (across > along ? "pan-x" : "pan-y");
    if (Math.max(across, along) < PULL_PX || scrolling) return;
    start.pulled = true;
    carry(start.card, event);
  }

  function carry(card: string, event: PointerEvent) {
    gestures.carry(card, event);
    laid(card);
  }

  function lay(card: string) {
    editor.lay(card);
    laid(card);
  }

  function laid(card: string) {
    noteLaid(card);
    play("flip");
    onLaid();
  }

  const handlers = (card: string) => ({
    onPointerDown(event: PointerEvent) {
      press.current = { card, event, pulled: false };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove: pull,
    onClick(event: MouseEvent) {
      if (event.detail > 0 && press.current?.pulled) return;
      lay(card);
    },
  });

  const button = (card: string, label = cardName(card)) => ({
    type: "button" as const,
    class: taken.includes(card) ? "tray-card taken" : "tray-card",
    "data-lays": card,
    "aria-label": label,
    title: label,
    ...handlers(card),
  });

  const shelves = () => [...scroller.current!.querySelectorAll<HTMLElement>("[data-shelf]")];

  /** How far a shelf is from where the tray begins, across and down. */
  function offsetOf(shelf: Element): [number, number] {
    const [own, first] = [shelf.getBoundingClientRect(), shelves()[0]!.getBoundingClientRect()];
    return [own.x - first.x, own.y - first.y];
  }

  function open(name: ShelfName) {
    // Only now, or each card that is laid would shift the others under the finger.
    if (name === "recent") setRecent(recentCards());
    scroller.current!.scrollTo(...offsetOf(shelves().find((s) => s.dataset.shelf === name)!));
    setCurrent(name);
  }

  function followScroll() {
    const frame = scroller.current!.getBoundingClientRect();
    const showing = shelves().filter((shelf) => {
      const { x, y } = shelf.getBoundingClientRect();
      return x > frame.x - 2 && y > frame.y - 2 && x < frame.right - 80 && y < frame.bottom - 40;
    }).map((shelf) => shelf.dataset.shelf as ShelfName);
    setCurrent((name) => showing.includes(name) ? name : showing[0] ?? name);
  }

  return (
    <div class="tray">
      <ShelfTabs current={current} open={open} lay={lay} carry={carry} />
      <div
        ref={scroller}
        class="shelves"
        onScroll={followScroll}
        // Most mice cannot scroll sideways.
        onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
      >
        <div class="shelf" data-shelf="recent">
          <div class="recent" aria-label={t("pictures.shelf.recent")} {...amongRecent.group}>
            {recent.map((card, n) => (
              <button
                key={card}
                {...button(card, t("pictures.recent", { card: cardName(card) }))}
                {...amongRecent.button(n)}
              >
                <CardFace card={card} />
              </button>
            ))}
          </div>
          <button {...button(FINGER)} class="tray-card finger">
            <CardFace card={FINGER} />
            <span>{cardName(FINGER)}</span>
          </button>
        </div>
        <div class="kinds" aria-label={t("pictures.cards")} {...amongAll.group}>
          {SHELVES.map(({ name, cards }) => (
            <div key={name} class="shelf" data-shelf={name}>
              {cards.map((card) => (
                <button
                  key={card}
                  style={placeInCircle(CARD_IDS.indexOf(card))}
                  {...button(card)}
                  {...amongAll.button(CARD_IDS.indexOf(card))}
                >
                  <CardFace card={card} />
                </button>
              ))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

/** Two rings, staggered, so that each card is big enough to touch. The finger takes the last place. */
export function placeInCircle(n: number) {
  const angle = (n + 1) / (CARDS.length + 1) * 2 * Math.PI;
  const radius = n % 2 ? 46.6 : 40.9;
  return { "--x": 50 + radius * Math.sin(angle), "--y": 50 - radius * Math.cos(angle) };
}
