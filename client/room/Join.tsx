/** Asks a newcomer's name, and shows who is already there. */

import { useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import { lastName } from "../connection/identity.ts";
import type { Session } from "../connection/session.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Art } from "../ui/Art.tsx";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { NameField } from "./NameField.tsx";

export function Join({ session, room }: { session: Session; room: RoomView }) {
  const [name, setName] = useState(lastName.value);
  const [refusal, setRefusal] = useState<string | null>(null);
  const { game } = room.settings;

  async function join(event: Event) {
    event.preventDefault();
    setRefusal(null);
    const refused = await session.ask({ type: "join", name });
    if (!refused) lastName.value = name.trim();
    setRefusal(refused);
  }

  return (
    <main class="doorstep">
      <h1>
        <Art class="title" name={`brand-title-${game}`} label={t(`${game}.name`)} />
      </h1>
      <p>{t("welcome_to", { code: room.code })}</p>
      <form class="panel" onSubmit={join}>
        <NameField name={name} onInput={setName} refusal={refusal} />
        <Button look="main">{t("join")}</Button>
      </form>
      <ul class="crowd" aria-label={t("players")}>
        {room.seats.map((seat) => (
          <li key={seat.id}>
            <Avatar seat={seat} />
            <bdi>{seat.name}</bdi>
          </li>
        ))}
      </ul>
    </main>
  );
}
