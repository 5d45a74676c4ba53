/** Text for the announcer. It reads what is written here, so it can say nothing that is not. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

export type Line = { text: string };

/** What is on show to be read, oldest first. */
export const lines = signal<Line[]>([]);

/** Read once when it shows, and again if its words change. It adds no box to the layout. */
export function Announced({ children }: { children: ComponentChildren }) {
  const element = useRef<HTMLSpanElement>(null);
  const line = useRef<Line | null>(null);

  function write(text: string) {
    if (text === (line.current?.text ?? "")) return;
    const others = lines.peek().filter((other) => other !== line.current);
    line.current = text ? { text } : null;
    lines.value = line.current ? [...others, line.current] : others;
  }

  useEffect(() => write(wordsIn(element.current!).replace(/\s+/g, " ").trim()));
  useEffect(() => () => write(""), []);
  return <span ref={element} style={{ display: "contents" }}>{children}</span>;
}

function wordsIn(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches("svg, [aria-hidden=true]")) return " ";
  return ` ${[...node.childNodes].map(wordsIn).join("")} `;
}
