/** Draws from the sprite sheets, which live in the page so that showing art never waits. */

import { callServer, PERSISTENTLY } from "../net/http.ts";

export async function loadArt(sheet: string): Promise<void> {
  const read = (response: Response) => response.text();
  const source = await callServer(`art/${sheet}.svg`, { ...PERSISTENTLY, read });
  const svg = new DOMParser().parseFromString(source, "image/svg+xml");
  svg.documentElement.setAttribute("class", "sprites");
  svg.documentElement.setAttribute("aria-hidden", "true");
  document.body.append(svg.documentElement);
}

export function hasArt(name: string): boolean {
  return document.getElementById(name) !== null;
}

/** Without a label, it is decoration. */
export function Art(props: { name: string; class?: string; label?: string }) {
  return (
    <svg
      class={props.class}
      role={props.label ? "img" : undefined}
      aria-label={props.label}
      aria-hidden={!props.label}
    >
      <use href={`#${props.name}`} />
    </svg>
  );
}
