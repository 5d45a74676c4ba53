/** On the home page: this browser's rooms that are still open, and its packs. */

import { DoorOpen, Pencil } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { goTo } from "../browser/address.ts";
import { fetchPart } from "../browser/parts.ts";
import { t } from "../browser/text.ts";
import { type GameName, gameName } from "../games/screens.ts";
import { callServer } from "../net/http.ts";
import { secret } from "../net/identity.ts";
import { listPacks } from "../packs/library.ts";
import type { PackLabel } from "../protocol.gen.ts";
import { visited } from "../room/visited.ts";
import { Button } from "../ui/Button.tsx";
import { Later } from "../ui/Later.tsx";

export function WayBack() {
  const [rooms, setRooms] = useState<Record<string, GameName>>({});
  const [packs, setPacks] = useState<PackLabel[]>([]);
  const [editing, edit] = useState<string | null>(null);
  // The home page is whole without these, so a failure is not worth a word.
  useEffect(() => {
    const query = new URLSearchParams(visited.value.map((code) => ["code", code]));
    callServer<typeof rooms>(`rooms.json?${query}`, { secret: secret.value }).then(
      setRooms,
      () => {},
    );
  }, []);
  useEffect(() => void listPacks().then(({ own }) => setPacks(own), () => {}), [editing]);
  return (
    <>
      {Object.keys(rooms).length > 0 && (
        <section class="panel way-back">
          <h2>{t("more.your_rooms")}</h2>
          <div class="row">
            {Object.entries(rooms).map(([code, game]) => (
              <Button
                key={code}
                icon={DoorOpen}
                onClick={() => goTo(code)}
              >
                {code} · {gameName(game)}
              </Button>
            ))}
          </div>
        </section>
      )}
      {packs.length > 0 && (
        <section class="panel way-back">
          <h2>{t("more.your_packs")}</h2>
          <div class="row">
            {packs.map(({ id, name }) => (
              <Button key={id} icon={Pencil} onClick={() => edit(id)}>
                <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
        </section>
      )}
      {editing && (
        <Later load={() => fetchPart("packs", import("../packs/PackEditor.tsx"))}>
          {({ PackEditor }) => <PackEditor id={editing} onClose={() => edit(null)} />}
        </Later>
      )}
    </>
  );
}
