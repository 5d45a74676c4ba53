/**
 * Makes the album into one HTML file, with its art, styles and font inside it and no script.
 * It is built as elements, which the browser then writes out, so players' text stays text.
 */

import { Heart } from "lucide";
import { type ComponentChildren, render } from "preact";
import { stylesPath } from "../../browser/parts.ts";
import { language, t } from "../../browser/text.ts";
import { callServer } from "../../net/http.ts";
import { Board } from "../../pictures/Board.tsx";
import { drawingOf } from "../../pictures/box.ts";
import { keyframesOf, loopingOf } from "../../pictures/loops.ts";
import { type Picture, readPicture } from "../../pictures/picture.ts";
import { nextTask } from "../../pictures/replay/drawing.ts";
import type { Album } from "../../protocol.gen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Caption } from "../Caption.tsx";
import { dayOf, entriesOf, type Entry, titleOf } from "../entries.ts";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:";
const FONT = /\.\/([\w-]+\.woff2)/g;

/** The name of each loop's animation, by its keyframes. */
type Loops = Map<string, string>;

export async function makePage(album: Album, progress: (share: number) => void): Promise<string> {
  const all = entriesOf(album);
  const loops: Loops = new Map();
  const body = [written(
    <header>
      <h1>{t("album.title")}</h1>
      <p>{dayOf(album)} · {t("album.pictures", { count: all.length })}</p>
    </header>,
  )];
  let done = 0;
  for (const game of [...album.games].reverse()) {
    body.push(written(<h2>{titleOf(game)}</h2>), '<ul class="album-cards">');
    for (const entry of entriesOf(album, [game])) {
      progress(done++ / all.length);
      await nextTask();
      body.push(card(entry, loops));
    }
    body.push("</ul>");
  }
  const cards = new Set(all.flatMap(({ hung }) => hung.picture.map(([, card]) => card)));
  const art = [...cards].map((card) => document.querySelector(drawingOf(card))!.outerHTML);
  const keyframes = [...loops].map(([frames, name]) => `@keyframes ${name}{${frames}}`);
  return [
    `<!doctype html><html lang="${language.value}"><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<link rel="icon" href="data:,">',
    written(<title>{`${t("album.title")} · ${dayOf(album)}`}</title>),
    `<style>${await styles()}${keyframes.join("")}</style>`,
    `<svg class="sprites" aria-hidden="true">${art.join("")}</svg>`,
    `<main>${body.join("\n")}</main></html>`,
  ].join("\n");
}

function written(content: ComponentChildren, finish?: (holder: Element) => void): string {
  const holder = document.createElement("div");
  render(content, holder);
  finish?.(holder);
  const html = holder.innerHTML;
  render(null, holder);
  return html;
}

function card(entry: Entry, loops: Loops): string {
  const picture = readPicture(entry.hung.picture);
  const count = entry.fans.length;
  return written(
    <li class="album-card" tabIndex={0}>
      <Board picture={picture} />
      <Caption entry={entry} />
      {count > 0 && (
        <span class="album-like" role="img" aria-label={t("album.likes", { count })}>
          <Icon of={Heart} />
          {count}
        </span>
      )}
    </li>,
    (holder) => setInMotion(holder, picture, loops),
  );
}

/** Says in styles what the page does by script: when each piece is laid, and how it loops. */
function setInMotion(holder: Element, picture: Picture, loops: Loops): void {
  holder.querySelectorAll<HTMLElement>(".piece").forEach(({ style }, n) => {
    const piece = picture[n]!;
    const earlier = picture.filter(({ id }) => id < piece.id).length;
    style.setProperty("--laid", (earlier / picture.length).toFixed(2));
    const looping = loopingOf(picture, piece);
    if (!looping) return;
    const [ms, steps] = keyframesOf(looping.leader);
    const frames = steps.map(({ translate, rotate, scale }, n) =>
      `${100 * n / (steps.length - 1)}%{translate:${translate};rotate:${rotate};scale:${scale}}`
    ).join("");
    if (!loops.has(frames)) loops.set(frames, `loop-${loops.size}`);
    style.setProperty("--loop", `${loops.get(frames)} ${ms}ms linear infinite`);
  });
}

async function styles(): Promise<string> {
  let css = await callServer(stylesPath("album.file")!, { read: (response) => response.text() });
  for (const [address, file] of [...css.matchAll(FONT)]) {
    const font = await callServer(`page/${file}`, { read: (response) => response.blob() });
    css = css.replace(address, await asDataUrl(font));
  }
  return css;
}

function asDataUrl(blob: Blob): Promise<string> {
  return new Promise((done, onerror) => {
    const reader = new FileReader();
    Object.assign(reader, { onerror, onload: () => done(reader.result as string) });
    reader.readAsDataURL(blob);
  });
}
