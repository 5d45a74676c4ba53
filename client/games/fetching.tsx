/** Fetches the play screens of a game or mode, with their styles and words, when they are first wanted. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { fetchPart, stylesOf } from "../browser/parts.ts";
import { NotYet } from "../ui/Later.tsx";
import type { PlayScreens } from "./contract.ts";
import { type AnySettings, type AnyView, gameOf, rulesOf, screensOf } from "./screens.ts";

export type AnyPlayScreens = PlayScreens<AnySettings, AnyView>;

/** A fetch that is slower than this counts as lost, until it does arrive. */
const PATIENCE_MS = 15_000;

const fetched = signal<Record<string, object | "lost">>({});
const asked = new Set<string>();
/** The tags whose screens are on show, the innermost last. */
const showing: string[] = [];

function fetchOnce(tag: string, script: () => object): void {
  if (asked.has(tag)) return;
  asked.add(tag);
  const timer = setTimeout(() => settle("lost"), PATIENCE_MS);
  function settle(screens: object | "lost") {
    clearTimeout(timer);
    fetched.value = { ...fetched.value, [tag]: screens };
  }
  const { borrowsWords = [] } = screensOf(gameOf(tag));
  fetchPart(tag, script(), [gameOf(tag), ...borrowsWords]).then(settle, () => settle("lost"));
}

/** Two games may bring the same shared styles, and one's copy must not undo the other's own. */
function applyStyles(): void {
  const wanted = showing.at(-1);
  if (!wanted) return;
  for (const tag of asked) stylesOf(tag)?.setAttribute("media", tag === wanted ? "all" : "not all");
}

/** `tag` is the part's folder within `games/`, with dots for slashes. */
export function usePart<Part>(tag: string, script: () => object): Part | "coming" | "lost" {
  useLayoutEffect(() => {
    fetchOnce(tag, script);
    showing.push(tag);
    applyStyles();
    return () => {
      showing.splice(showing.lastIndexOf(tag), 1);
      applyStyles();
    };
  }, [tag]);
  return (fetched.value[tag] as Part | undefined) ?? "coming";
}

export function usePlayScreens(tag: string): AnyPlayScreens | "coming" | "lost" {
  return usePart<AnyPlayScreens>(tag, () => rulesOf(tag).play());
}

type Props = { tag: string; children(screens: AnyPlayScreens): ComponentChildren };

export function WithPlayScreens({ tag, children }: Props) {
  const screens = usePlayScreens(tag);
  return typeof screens === "string" ? <NotYet state={screens} /> : children(screens);
}
