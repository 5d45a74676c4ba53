/** Makes one picture or one GIF of a whole chain. */

import { t } from "../../browser/text.ts";
import { firstLaid } from "../../pictures/building/order.ts";
import { type Picture, readPicture } from "../../pictures/picture.ts";
import { newBrush, token } from "../../pictures/replay/drawing.ts";
import { encodeGif, holding, type Still } from "../../pictures/replay/gif.ts";
import { asPng, font, Postcard } from "../../pictures/replay/postcard.ts";
import { SavingButtons } from "../../pictures/replay/Saving.tsx";
import type { Whispers } from "../../protocol.gen.ts";
import { Verdict } from "./Links.tsx";
import { credit, ends, type Names } from "./story.ts";

const PIECE_MS = 220;
const MOST_FRAMES_A_PICTURE = 10;
const TO_READ_MS = 1800;
const SCALE = 1.5;
const HEADING = 150;

type Props = { names: Names; chain: Whispers.Chain };

export function SavingChain(props: Props) {
  return (
    <>
      <Verdict chain={props.chain} />
      <SavingButtons
        name={ends(props.chain)[0]}
        png={() => comicStrip(props)}
        gif={async (progress, signal) => encodeGif(await stills(props), progress, signal)}
      />
    </>
  );
}

/** The first words, and under them each picture with what it was taken for. */
async function comicStrip({ names, chain }: Props): Promise<Blob> {
  const { links } = chain;
  const pictures = links.filter(({ words }) => words === null);
  const cards = await Promise.all(pictures.map(async (link, n) => {
    const taken = links.slice(link.index + 1, pictures[n + 1]?.index);
    const clue = [link, ...taken].map((each) => credit(names, links, each)).join(" · ");
    const answer = taken.map(({ words }) => words).join(" · ") || "?";
    return (await Postcard.of({ clue, answer }, SCALE)).show(readPicture(link.picture)).canvas;
  }));
  const { width, height } = cards[0]!;
  const across = width * cards.length;
  const brush = newBrush(across, HEADING + height);
  brush.fillStyle = token("gold");
  brush.fillRect(0, 0, across, HEADING);
  cards.forEach((card, n) => brush.drawImage(card, n * width, HEADING));
  brush.fillStyle = token("ink");
  brush.textAlign = "center";
  brush.font = font(30);
  brush.fillText(credit(names, links, links[pictures[0]!.index - 1]!), across / 2, 48, across - 40);
  brush.font = font(64);
  brush.fillText(ends(chain)[0], across / 2, 118, across - 40);
  return asPng(brush.canvas);
}

/** The reveal again: each picture is laid over its words, and then it is named. */
async function stills({ names, chain }: Props): Promise<Still[]> {
  const all: Still[] = [];
  let picture: Picture = [];
  let answer = "";
  for (const link of chain.links) {
    answer = link.words ?? answer;
    if (link.chosen) continue;
    const postcard = await Postcard.of({ clue: credit(names, chain.links, link), answer });
    const add = (shown: Picture, delay: number) =>
      all.push({ paint: () => postcard.show(shown), delay });
    if (link.words === null) {
      picture = readPicture(link.picture);
      // A chat shows the first frame until it is tapped, so that one is not left half built.
      if (all.length === 0) add(picture, PIECE_MS);
      const stride = Math.ceil(picture.length / MOST_FRAMES_A_PICTURE);
      for (let n = 0; n < picture.length; n += stride) add(firstLaid(picture, n), PIECE_MS);
    }
    for (const frame of holding(picture, TO_READ_MS)) add(frame.picture, frame.delay);
  }
  const clue = t(`whispers.outcome.${chain.outcome!}`);
  const [first, last] = ends(chain);
  const verdict = await Postcard.of({ clue, answer: `${first} → ${last ?? "?"}` });
  return [...all, { paint: () => verdict.show(picture), delay: 2 * TO_READ_MS }];
}
