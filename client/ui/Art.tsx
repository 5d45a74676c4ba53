/** Draws from the sprite sheets, which live in the page so that showing art never waits. */

import { download } from "../browser/address.ts";

export async function loadArt(sheet: string): Promise<void> {
  const svg = new DOMParser().parseFromString(await download(`art/${sheet}.svg`), "image/svg+xml");
  svg.documentElement.setAttribute("class", "sprites");
  svg.documentElement.setAttribute("aria-hidden", "true");
  document.body.append(svg.documentElement);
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
