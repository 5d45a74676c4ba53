/** A room's results as a CSV file, which only its owner may have. */

import { roomPath } from "../browser/address.ts";
import { language } from "../browser/text.ts";
import { callServer } from "../net/http.ts";
import { secret } from "../net/identity.ts";

export async function fetchResults(code: string): Promise<File> {
  const query = new URLSearchParams({ language: language.value });
  const csv = await callServer(`${roomPath(code)}/results.csv?${query}`, {
    secret: secret.value,
    read: (response) => response.blob(),
  });
  return new File([csv], `seethrough-${code}.csv`, { type: csv.type });
}
