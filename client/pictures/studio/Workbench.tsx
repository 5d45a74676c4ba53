/** The board under the giver's hands. */

import { MoveDiagonal2 } from "lucide";
import type { ComponentChildren, RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../browser/text.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Board } from "../Board.tsx";
import type { Editor } from "./editor.ts";
import type { Gestures } from "./gestures.ts";
import { turnWheel } from "./keys.ts";
import { middleOf, type Picture } from "../picture.ts";
import { BOARD, CARD, clamp, distance, type Point } from "../pose.ts";

type Props = {
  editor: Editor;
  gestures: Gestures;
  surface: RefObject<HTMLDivElement | null>;
  children: ComponentChildren;
};

export function Workbench({ editor, gestures, surface, children }: Props) {
  // Pointers are followed on the window, since a drag may start in the tray and end anywhere.
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("pointermove", (event) => gestures.drag(event), { signal });
    addEventListener("pointerup", (event) => gestures.lift(event), { signal });
    addEventListener("pointercancel", (event) => gestures.lift(event), { signal });
    addEventListener("blur", () => gestures.letGo(), { signal });
    const resizes = new ResizeObserver(() => gestures.letGo());
    resizes.observe(surface.current!);
    return () => {
      listening.abort();
      resizes.disconnect();
    };
  }, [gestures]);

  const picture = editor.picture.value;
  const selected = editor.selected.value;
  const holding = editor.held.value.size > 0;
  const offered = gestures.offered.value;
  const lasso = gestures.lasso.value;
  return (
    <div
      ref={surface}
      class="workbench"
      role="application"
      aria-label={t("pictures.table")}
      tabIndex={0}
      onPointerDown={(event) => event.button === 0 && gestures.press(event)}
      onWheel={(event) => {
        if (selected.length > 0) event.preventDefault();
        turnWheel(editor, event);
      }}
    >
      <Board
        picture={picture}
        selection={editor.selection.value}
        held={editor.recorder.value ? editor.selection.value : editor.held.value}
      >
        {picture.length === 0 && <p class="board-note">{t("pictures.hint.empty")}</p>}
        {lasso && <div class="lasso" style={boxBetween(lasso.from, lasso.at)} />}
        {offered && (
          <div class="knob offered" style={placed(offered)}>
            <Icon of={MoveDiagonal2} />
          </div>
        )}
        {selected.length > 0 && (
          <div
            class="knob"
            title={t("pictures.hint.knob")}
            // Hidden and not removed, since a touch stays with the element that it began on.
            style={holding ? { display: "none" } : placed(knobOf(selected, picture))}
            onPointerDown={(event) => {
              event.stopPropagation();
              gestures.grab(event, true);
            }}
          >
            <Icon of={MoveDiagonal2} />
          </div>
        )}
        {children}
      </Board>
    </div>
  );
}

function percent(units: number): string {
  return `${units / BOARD * 100}%`;
}

function placed({ x, y }: Point) {
  return { left: percent(x), top: percent(y) };
}

function boxBetween(a: Point, b: Point) {
  return {
    ...placed({ x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) }),
    width: percent(Math.abs(a.x - b.x)),
    height: percent(Math.abs(a.y - b.y)),
  };
}

/** A corner of the selection: if possible on the board, and not where another card is held. */
function knobOf(pieces: Picture, picture: Picture): Point {
  const middle = middleOf(pieces);
  const reach = Math.max(
    330,
    ...pieces.map(({ pose }) => distance(pose, middle) + 0.68 * CARD * pose.size / 100),
  );
  const corners = [45, -45, 135, -135].map((degrees) => {
    const angle = (degrees + pieces[0]!.pose.turn) * Math.PI / 180;
    return { x: middle.x + reach * Math.cos(angle), y: middle.y + reach * Math.sin(angle) };
  });
  const margin = [130, BOARD - 130] as const;
  const onBoard = ({ x, y }: Point) => ({ x: clamp(x, margin), y: clamp(y, margin) });
  const inTheWay = (corner: Point) => picture.some(({ pose }) => distance(pose, corner) < 300);
  const astray = (corner: Point) =>
    distance(corner, onBoard(corner)) + (inTheWay(corner) ? 300 : 0);
  return onBoard(corners.reduce((a, b) => astray(b) < astray(a) ? b : a));
}
