/**
 * Turns fingers and mice into moves. Each grip holds some pieces with one pointer, which drags
 * them, or with two, which also pinch and twist. Several grips can be at work at once.
 */

import { signal } from "@preact/signals";
import type { Editor } from "./editor.ts";
import { type Ids, idsOf, middleOf, type Picture, type Sweep, withGroups } from "../picture.ts";
import { BOARD, CARD, centreOf, distance, type Point, shortWay } from "../pose.ts";

/** In table units: less than this is a tap. */
const WOBBLE = 25;
const SNAP_DEGREES = 3;
/** A card from the tray that rests for this long offers its handle to the same finger. */
const REST_MS = 300;
/** How far that handle is from the card, and how near the finger must come. */
const HANDLE_OFFSET = 360;
const HANDLE_REACH = 130;

type Pointer = { from: Point; at: Point };

type Grip = {
  /** The pieces as they lay when a pointer last joined or left. */
  pieces: Picture;
  /** The pieces as this grip last left them. */
  shown: Picture;
  pointers: Map<number, Pointer>;
  /** The knob works like a second finger, with the first fixed here. */
  pivot?: Point;
  moved: boolean;
  /** Laying a card and carrying it to its place are one step to undo. */
  fresh?: boolean;
  /** For a card from the tray: where the pointer last came to rest, or may be about to. */
  rest?: { at: Point; timer?: ReturnType<typeof setTimeout> };
  onTap?(): void;
};

export class Gestures {
  /** The corners of the box being drawn round cards to select them. */
  readonly lasso = signal<Pointer | null>(null);

  /** Where the handle is that a finger can slide on to, without letting go of its card. */
  readonly offered = signal<Point | null>(null);

  readonly #grips = new Set<Grip>();
  #loose: { id: number; pointer: Pointer } | null = null;
  /** A piece that was dug out from under others stays in reach, though they cover it. */
  #dug: number | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly frame: () => Pick<DOMRect, "x" | "y" | "width">,
    /** The pieces that are inked at a point on the screen, top first. */
    private readonly inkAt: (x: number, y: number) => number[],
  ) {}

  press(event: PointerEvent): void {
    const { editor } = this;
    const under = this.inkAt(event.clientX, event.clientY);
    const dug = under.find((id) => id === this.#dug && editor.selection.value.has(id));
    // A second finger on a held card pinches it, even where another card lies over it.
    const held = under.find((id) => editor.held.value.has(id));
    const id = held ?? dug ?? under[0] ?? this.#selectedCardAt(this.pointAt(event));
    const grips = [...this.#grips];
    const holder = id === undefined
      ? grips.find(({ pointers }) => pointers.size === 1)
      : grips.find(({ pieces }) => idsOf(pieces).has(id));

    if (holder) return this.#join(holder, event);
    if (id === undefined && !this.#loose) {
      this.#loose = { id: event.pointerId, pointer: this.#pointer(event) };
      return;
    }
    const again = id !== undefined && editor.selection.value.has(id);
    if (id !== undefined && !again) editor.pick(id, event.shiftKey);
    this.#dug = dug;
    const grip = this.grab(event);
    if (grip && again) {
      grip.onTap = () => event.shiftKey ? editor.unpick(id) : this.#dig(under, id);
    }
    if (grip && this.#loose) {
      this.#adopt(grip, this.#loose.id, this.#loose.pointer.at);
      this.#loose = this.lasso.value = null;
    }
  }

  /** Takes hold of whatever is selected. */
  grab(event: PointerEvent, byKnob = false): Grip | undefined {
    const { selected, held } = this.editor;
    const pieces = selected.value.filter(({ id }) => !held.value.has(id));
    if (pieces.length === 0) return;
    const pivot = byKnob ? middleOf(pieces) : undefined;
    const pointers = new Map([[event.pointerId, this.#pointer(event)]]);
    const grip: Grip = { pieces, shown: pieces, pointers, pivot, moved: false };
    this.#grips.add(grip);
    this.#showHeld();
    return grip;
  }

  /** Takes hold of a card from the tray by its middle, wherever the pointer is. */
  carry(card: string, event: PointerEvent): void {
    const { editor } = this;
    const before = editor.picture.value.length;
    editor.lay(card, this.pointAt(event));
    const grip = editor.selected.value.some((piece) => piece.card === card) && this.grab(event);
    if (!grip) return;
    grip.pointers.get(event.pointerId)!.from = middleOf(grip.pieces);
    grip.fresh = editor.picture.value.length > before;
    grip.rest = { at: this.pointAt(event) };
  }

  drag(event: PointerEvent): void {
    if (this.#loose?.id === event.pointerId) {
      const { pointer } = this.#loose;
      pointer.at = this.pointAt(event);
      if (distance(pointer.from, pointer.at) > 4 * WOBBLE) this.lasso.value = { ...pointer };
    }
    const grip = this.#gripOf(event);
    if (!grip) return;
    // A key, the wheel or a tool may have changed the pieces in mid-drag.
    if (grip.shown.some((piece) => !this.editor.picture.value.includes(piece))) this.#restart(grip);
    const pointer = grip.pointers.get(event.pointerId)!;
    pointer.at = this.pointAt(event);
    grip.moved ||= distance(pointer.from, pointer.at) > WOBBLE;
    if (!grip.moved || grip.pieces.length === 0) return;
    if (grip.rest && this.#headsForHandle(grip, pointer)) return;
    grip.shown = this.editor.swept(grip.pieces, sweepOf(grip));
    this.editor.move(grip.shown);
  }

  lift(event: PointerEvent): void {
    if (this.#loose?.id === event.pointerId) {
      this.editor.select(
        this.lasso.value ? inside(this.editor.picture.value, this.lasso.value) : [],
      );
      this.#loose = this.lasso.value = null;
    }
    const grip = this.#gripOf(event);
    if (!grip) return;
    grip.pointers.delete(event.pointerId);
    this.#withdrawHandle(grip);
    if (grip.pointers.size > 0) return this.#restart(grip);
    this.#grips.delete(grip);
    this.#showHeld();
    this.editor.settle(grip.fresh);
    if (!grip.moved && event.type === "pointerup") grip.onTap?.();
  }

  /** For when the table moves under the fingers, or the page loses them. */
  letGo(): void {
    for (const grip of this.#grips) this.#withdrawHandle(grip);
    this.#grips.clear();
    this.#loose = this.lasso.value = null;
    this.#showHeld();
    this.editor.settle();
  }

  pointAt({ clientX, clientY }: PointerEvent): Point {
    const { x, y, width } = this.frame();
    return { x: (clientX - x) / width * BOARD, y: (clientY - y) / width * BOARD };
  }

  #pointer(event: PointerEvent): Pointer {
    const at = this.pointAt(event);
    return { from: at, at };
  }

  #gripOf({ pointerId }: PointerEvent): Grip | undefined {
    return [...this.#grips].find(({ pointers }) => pointers.has(pointerId));
  }

  /** While the pointer goes from a resting card towards its handle, the card stays behind. */
  #headsForHandle(grip: Grip, pointer: Pointer): boolean {
    const [handle, rest] = [this.offered.value, grip.rest!];
    const gone = distance(rest.at, pointer.at);
    if (handle) {
      const nearer = distance(rest.at, handle) - distance(pointer.at, handle);
      if (distance(pointer.at, handle) < HANDLE_REACH) {
        this.#withdrawHandle(grip);
        this.#restart(grip);
        grip.pivot = middleOf(grip.pieces);
        return false;
      }
      if (gone < 2 * WOBBLE || nearer > 0.8 * gone) return true;
      this.offered.value = null;
    } else if (rest.timer && gone < WOBBLE) return false;

    clearTimeout(rest.timer);
    rest.at = pointer.at;
    rest.timer = setTimeout(() => {
      const { x, y } = rest.at = pointer.at;
      // Sideways, off the path up from the tray, and inwards, where there is room to pull.
      const beside = x + (x > BOARD / 2 ? -HANDLE_OFFSET : HANDLE_OFFSET);
      const onBoard = Math.min(x, y) >= 0 && Math.max(x, y) <= BOARD;
      if (onBoard) this.offered.value = { x: beside, y };
    }, REST_MS);
    return false;
  }

  #withdrawHandle(grip: Grip): void {
    if (!grip.rest) return;
    clearTimeout(grip.rest.timer);
    grip.rest = undefined;
    this.offered.value = null;
  }

  #join(grip: Grip, event: PointerEvent): void {
    if (grip.pointers.size < 2 && !grip.pivot) {
      this.#adopt(grip, event.pointerId, this.pointAt(event));
    }
  }

  #adopt(grip: Grip, id: number, at: Point): void {
    grip.pointers.set(id, { from: at, at });
    grip.onTap = undefined;
    this.#withdrawHandle(grip);
    this.#restart(grip);
  }

  #restart(grip: Grip): void {
    const ids = idsOf(grip.pieces);
    grip.pieces = grip.shown = this.editor.picture.value.filter(({ id }) => ids.has(id));
    for (const pointer of grip.pointers.values()) pointer.from = pointer.at;
  }

  /** A selected card shows its edge, so its clear part can be held too. */
  #selectedCardAt(point: Point): number | undefined {
    return this.editor.selected.value.find(({ pose }) =>
      distance(pose, point) < CARD / 2 * pose.size / 100
    )?.id;
  }

  /** A tap on a card that is already picked goes on to the one beneath it. */
  #dig(under: number[], id: number): void {
    const own = withGroups(this.editor.picture.value, new Set([id]));
    const next = under.indexOf(id) + 1;
    this.#dug = [...under.slice(next), ...under].find((other) => !own.has(other));
    this.editor.pick(this.#dug ?? id);
  }

  #showHeld(): void {
    this.editor.held.value = idsOf([...this.#grips].flatMap(({ pieces }) => pieces));
  }
}

function sweepOf({ pieces, pointers, pivot }: Grip): Sweep {
  const [a, b] = [...pivot ? [{ from: pivot, at: pivot }] : [], ...pointers.values()];
  if (!b) return { from: a!.from, to: a!.at };
  const angle = (when: keyof Pointer) =>
    Math.atan2(b[when].y - a![when].y, b[when].x - a![when].x) * 180 / Math.PI;
  const turn = angle("at") - angle("from");
  const offSquare = shortWay((pieces[0]!.pose.turn + turn) * 4) / 4;
  return {
    from: pivot ?? centreOf([a!.from, b.from]),
    to: pivot ?? centreOf([a!.at, b.at]),
    turn: Math.abs(offSquare) < SNAP_DEGREES ? turn - offSquare : turn,
    scale: distance(a!.at, b.at) / Math.max(1, distance(a!.from, b.from)),
  };
}

function inside(picture: Picture, { from, at }: Pointer): Ids {
  const spans = (pose: Point, key: keyof Point) =>
    (pose[key] - from[key]) * (pose[key] - at[key]) < 0;
  return idsOf(picture.filter(({ pose }) => spans(pose, "x") && spans(pose, "y")));
}
