/** Fetches a game's show, which is empty if it has none. */

import type { Show } from "../games/contract.ts";
import { usePart } from "../games/fetching.tsx";
import { type AnySettings, type AnyView, rulesOf } from "../games/screens.ts";

export type AnyShow = Partial<Show<AnySettings, AnyView>>;

export function useShow(tag: string): AnyShow | "coming" | "lost" {
  return usePart<AnyShow>(`${tag}.tv`, () => rulesOf(tag).show?.() ?? {});
}
