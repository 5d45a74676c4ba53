/** Sliders for the picked cards. The others see them move as they slide. */

import { X } from "lucide";
import { useRef } from "preact/hooks";
import { t } from "../../browser/text.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { type Colour, COLOURS } from "../box.ts";
import type { Editor } from "./editor.ts";
import { type Depth, type Picture, raised, stretched } from "../picture.ts";
import { RANGES, shortWay } from "../pose.ts";

export type Panel = "shape" | "depth";
type Dial = "turn" | "size" | "stretch" | Depth;

const DEPTHS: Dial[] = ["lift", "tiltX", "tiltY"];
/** The stretch slider has its middle at 0, and doubles the width in so many units. */
const DOUBLING = 50;
const SPANS = { ...RANGES, turn: [-180, 180], stretch: [-2 * DOUBLING, 2 * DOUBLING] } as const;

export function Dials({ editor, panel, close }: { editor: Editor; panel: Panel; close(): void }) {
  const shape: Dial[] = editor.mayResize(editor.selected.value)
    ? ["turn", "size", "stretch"]
    : ["turn"];
  const dials: Dial[] = { shape, depth: DEPTHS }[panel];
  return (
    <div class="dials">
      <div>
        {dials.map((dial) => <Slider key={dial} editor={editor} dial={dial} />)}
        {panel === "shape" && editor.rule === "free" && <Paints editor={editor} />}
      </div>
      <IconButton icon={X} label={t("close")} onClick={close} />
    </div>
  );
}

function Slider({ editor, dial }: { editor: Editor; dial: Dial }) {
  // Each step starts from where the slide began, so that rounding cannot creep into a group.
  const start = useRef<Picture | null>(null);
  const [min, max] = SPANS[dial];
  const { pose, stretch = 100 } = editor.selected.value[0]!;
  const values = {
    ...pose,
    turn: -shortWay(-pose.turn),
    stretch: DOUBLING * Math.log2(stretch / 100),
  };

  function slide(value: number) {
    const flat = dial === "turn" || dial === "size" || dial === "stretch";
    const pieces = start.current ??= flat
      ? editor.selected.value
      : editor.takeUp(dial, value - pose[dial]);
    const from = pieces[0]!.pose;
    if (dial === "turn") editor.move(editor.swept(pieces, { turn: value - from.turn }));
    else if (dial === "size") editor.move(editor.swept(pieces, { scale: value / from.size }));
    else if (dial === "stretch") {
      editor.move(stretched(pieces, 100 * 2 ** (value / DOUBLING) / (pieces[0]!.stretch ?? 100)));
    } else editor.move(raised(pieces, dial, value - from[dial]));
  }

  function letGo() {
    start.current = null;
    editor.settle();
  }

  return (
    <label>
      {t(`pictures.slider.${dial}`)}
      <input
        type="range"
        min={min}
        max={max}
        step={5}
        value={values[dial]}
        onInput={(event) => slide(event.currentTarget.valueAsNumber)}
        onChange={letGo}
        onPointerUp={letGo}
        onKeyDown={(event) => event.key.startsWith("Arrow") && event.stopPropagation()}
      />
    </label>
  );
}

function Paints({ editor }: { editor: Editor }) {
  return (
    <div class="paints">
      {(Object.keys(COLOURS) as Colour[]).map((colour) => (
        <button
          key={colour}
          type="button"
          style={{ "--paint": COLOURS[colour].fill }}
          aria-label={t(`pictures.colour.${colour}`)}
          title={t(`pictures.colour.${colour}`)}
          onClick={() => editor.paint(colour)}
        />
      ))}
    </div>
  );
}
