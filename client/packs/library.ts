/** What the page can ask the server about this browser's packs. */

import { callServer } from "../net/http.ts";
import { secret } from "../net/identity.ts";
import type { Pack, PackLabel, Reading } from "../protocol.gen.ts";

export type PackLibrary = { own: PackLabel[]; offered: PackLabel[] };

const asOwner = () => ({ secret: secret.value, patience: 180_000 });

export function listPacks(): Promise<PackLibrary> {
  return callServer("packs", asOwner());
}

export function loadPack(id: string): Promise<Pack> {
  return callServer(`packs/${id}`, asOwner());
}

export function savePack(id: string, pack: Pack): Promise<PackLabel> {
  return callServer(`packs/${id}`, { ...asOwner(), method: "PUT", body: pack });
}

export function deletePack(id: string): Promise<void> {
  return callServer(`packs/${id}`, { ...asOwner(), method: "DELETE" });
}

export function exportPack(id: string): Promise<Blob> {
  return callServer(`packs/${id}/export.csv`, { ...asOwner(), read: (csv) => csv.blob() });
}

/** `answers` settle the questions that an earlier reading of the same file raised. */
export function readList(file: File, answers: Record<string, string>): Promise<Reading> {
  const query = new URLSearchParams({ ...answers, name: file.name });
  return callServer(`packs/read?${query}`, { ...asOwner(), method: "POST", body: file });
}
