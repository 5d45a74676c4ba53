/** The 61 cards, to tap or drag onto the table. Styles make a circle of them on a large screen. */

import { useComputed } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { play } from "../../browser/sound.ts";
import { t } from "../../browser/text.ts";
import type { MessageKey } from "../../protocol.gen.ts";
import { CardFace } from "../Board.tsx";
import { cardName, CARDS, FINGER, KINDS } from "../box.ts";
import type { Editor } from "./editor.ts";
import type { Gestures } from "./gestures.ts";

const PULL_PX = 14;
const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

type Props = { editor: Editor; gestures: Gestures; onLaid(): void };

export function Tray({ editor, gestures, onLaid }: Props) {
  // A string, so that a drag, which changes no card, draws none of this again.
  const down = useComputed(() => editor.picture.value.map(({ card }) => card).sort().join()).value;
  const taken = editor.rule === "free" ? [] : down.split(",");
  const [tabStop, setTabStop] = useState(0);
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
    gestures.carry(start.card, event);
    laid();
  }

  function laid() {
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
      editor.lay(card);
      laid();
    },
  });

  function onKey(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    const buttons = (event.currentTarget as Element).querySelectorAll("button");
    buttons[(tabStop + step + CARDS.length) % CARDS.length]!.focus();
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div
      class="tray"
      // Most mice cannot scroll sideways.
      onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
    >
      <button type="button" class="tray-card finger" {...handlers(FINGER)}>
        <CardFace card={FINGER} />
        <span>{cardName(FINGER)}</span>
      </button>
      <div class="kinds" role="group" aria-label={t("pictures.cards")} onKeyDown={onKey}>
        {KINDS.map((kind) => (
          <div key={kind} class="kind">
            <p>{t(`pictures.kind.${kind}` as MessageKey)}</p>
            <div>
              {CARDS.map(({ id, kind: own }, n) =>
                own === kind && (
                  <button
                    key={id}
                    type="button"
                    class={taken.includes(id) ? "tray-card taken" : "tray-card"}
                    style={placeInCircle(n)}
                    aria-label={cardName(id)}
                    title={cardName(id)}
                    tabIndex={n === tabStop ? 0 : -1}
                    onFocus={() => setTabStop(n)}
                    {...handlers(id)}
                  >
                    <CardFace card={id} />
                  </button>
                )
              )}
            </div>
          </div>
        ))}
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
