/** Fingers on a board where one pixel is one table unit, and each card is a disc of ink. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fakeClock } from "../../testing/clock.ts";
import { posed } from "../picture.ts";
import { BOARD, distance } from "../pose.ts";
import { Editor } from "./editor.ts";
import { Gestures } from "./gestures.ts";

const INK_RADIUS = 300;
type Spot = [x: number, y: number];

function board(cards: Record<string, Spot>) {
  const editor = new Editor("resizable");
  for (const [card, [x, y]] of Object.entries(cards)) editor.lay(card, { x, y });
  editor.load(posed(editor.picture.value, () => ({ size: 100 })));
  editor.select([]);
  const inkAt = (x: number, y: number) =>
    editor.picture.value.filter(({ pose }) => distance(pose, { x, y }) < INK_RADIUS)
      .map(({ id }) => id).reverse();
  const gestures = new Gestures(editor, () => ({ x: 0, y: 0, width: BOARD }), inkAt);

  let fingers = 0;
  function down(from: Spot, begin = (event: PointerEvent): unknown => gestures.press(event)) {
    const pointerId = ++fingers;
    const event = (type: string, [clientX, clientY]: Spot) =>
      ({ type, pointerId, clientX, clientY }) as PointerEvent;
    begin(event("pointerdown", from));
    const finger = {
      to(spot: Spot) {
        gestures.drag(event("pointermove", spot));
        return finger;
      },
      up: (type = "pointerup") => gestures.lift(event(type, from)),
    };
    return finger;
  }

  const pose = (card: string) => editor.picture.value.find((piece) => piece.card === card)!.pose;
  return {
    editor,
    gestures,
    down,
    pose,
    spot: (card: string) => [pose(card).x, pose(card).y],
    picked: () => editor.selected.value.map(({ card }) => card),
  };
}

test("a finger drags a card by the point where it took hold", () => {
  const { down, spot } = board({ fish: [500, 500] });
  down([600, 500]).to([1600, 900]).up();
  assert.deepEqual(spot("fish"), [1500, 900]);
});

test("a wobbly tap picks a card without moving it, and a tap beside it lets go", () => {
  const { down, spot, picked } = board({ fish: [500, 500] });
  down([500, 500]).to([515, 510]).up();
  assert.deepEqual([picked(), spot("fish")], [["fish"], [500, 500]]);
  down([2000, 2000]).up();
  assert.deepEqual(picked(), []);
});

test("two fingers on a card pinch and twist it, and nearly square snaps to square", () => {
  const { down, pose, spot } = board({ fish: [1000, 1000] });
  const [thumb, index] = [down([900, 1000]), down([1100, 1000])];
  thumb.to([995, 850]);
  index.to([1005, 1150]);
  assert.deepEqual([pose("fish").turn, pose("fish").size, spot("fish")], [90, 150, [1000, 1000]]);
});

test("a card does not jump when one of two fingers leaves it", () => {
  const { down, pose, spot } = board({ fish: [1000, 1000] });
  const [thumb, index] = [down([900, 1000]), down([1100, 1000])];
  thumb.to([800, 1000]);
  index.to([1200, 1000]).up();
  thumb.to([800, 1100]).up();
  assert.deepEqual([pose("fish").size, spot("fish")], [200, [1000, 1100]]);
});

test("two fingers move two cards at once", () => {
  const { down, spot } = board({ fish: [500, 500], hat: [1800, 500] });
  const [left, right] = [down([500, 500]), down([1800, 500])];
  left.to([500, 1500]);
  right.to([1800, 900]);
  assert.deepEqual([spot("fish"), spot("hat")], [[500, 1500], [1800, 900]]);
});

test("a second tap digs out the card beneath, which can then be dragged", () => {
  const { down, spot, picked } = board({ fish: [500, 500], hat: [500, 500] });
  down([500, 500]).up();
  assert.deepEqual(picked(), ["hat"]);
  down([500, 500]).up();
  down([500, 500]).to([1500, 500]).up();
  assert.deepEqual([spot("fish"), spot("hat")], [[1500, 500], [500, 500]]);
});

test("a touch that the browser cancels is no tap", () => {
  const { down, picked } = board({ fish: [500, 500], hat: [500, 500] });
  down([500, 500]).up();
  down([500, 500]).up("pointercancel");
  assert.deepEqual(picked(), ["hat"]);
});

test("a drag across empty table picks the cards inside it", () => {
  const { down, picked } = board({ fish: [600, 600], hat: [1200, 600], star: [2000, 2000] });
  down([50, 50]).to([1500, 1000]).up();
  assert.deepEqual(picked(), ["fish", "hat"]);
});

test("the knob turns and sizes a card about its middle", () => {
  const { down, gestures, pose, spot } = board({ fish: [1000, 1000] });
  down([1000, 1000]).up();
  down([1600, 1000], (event) => gestures.grab(event, true)).to([1000, 700]).up();
  assert.deepEqual([pose("fish").turn, pose("fish").size, spot("fish")], [270, 50, [1000, 1000]]);
});

test("a card carried from the tray is one step to undo", () => {
  const { down, editor, gestures, spot } = board({});
  down([300, 2600], (event) => gestures.carry("fish", event)).to([700, 800]).up();
  assert.deepEqual(spot("fish"), [700, 800]);
  editor.undo();
  assert.deepEqual(editor.picture.value, []);
});

test("when the page loses the fingers, the card stays where it was", () => {
  const { down, editor, gestures, spot } = board({ fish: [500, 500] });
  const finger = down([500, 500]).to([900, 500]);
  gestures.letGo();
  finger.to([2000, 2000]);
  assert.deepEqual([spot("fish"), editor.held.value.size], [[900, 500], 0]);
});

test("after a rest, the finger that brought a card slides on to turn and size it", (t) => {
  const pass = fakeClock(t);
  const { down, editor, gestures, pose, spot } = board({});
  const finger = down([300, 2600], (event) => gestures.carry("fish", event)).to([700, 800]);
  assert.equal(gestures.offered.value, null);
  pass(300);
  assert.deepEqual(gestures.offered.value, { x: 1060, y: 800 });
  finger.to([850, 820]).to([1060, 800]).to([700, 1520]).up();
  assert.deepEqual([spot("fish"), pose("fish").turn, pose("fish").size], [[700, 800], 90, 110]);
  editor.undo();
  assert.deepEqual(editor.picture.value, []);
});

test("a finger that rests and then goes another way still carries its card", (t) => {
  const pass = fakeClock(t);
  const { down, gestures, pose, spot } = board({});
  const finger = down([300, 2600], (event) => gestures.carry("fish", event)).to([700, 800]);
  pass(300);
  finger.to([700, 600]).to([950, 1050]).up();
  pass(300);
  assert.deepEqual([spot("fish"), pose("fish").size], [[950, 1050], 55]);
  assert.equal(gestures.offered.value, null);
});
