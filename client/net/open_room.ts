/** Asks the server for a new room, with this browser as its host. */

import { serverUrl } from "../browser/address.ts";
import type { NewRoom } from "../protocol.gen.ts";
import { secret } from "./identity.ts";

export async function openRoom(
  game: string,
  name: string,
): Promise<{ code: string } | { refusal: string }> {
  const wish: NewRoom = { game, name, secret: secret.value };
  try {
    const response = await fetch(serverUrl("rooms"), {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(wish),
      signal: AbortSignal.timeout(10_000),
    });
    const { code } = await response.json();
    return response.ok ? { code } : { refusal: code };
  } catch {
    return { refusal: "unreachable" };
  }
}
