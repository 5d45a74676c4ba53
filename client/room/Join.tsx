/** The ways into a room: a new seat, an old one from another phone, watching, or as its TV. */

import { Eye, Tv } from "lucide";
import { useState } from "preact/hooks";
import { goTo } from "../browser/address.ts";
import { refusalText, t } from "../browser/text.ts";
import { lastName } from "../net/identity.ts";
import type { Session } from "../net/session.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { namesOf } from "../ui/seats.ts";
import { reported } from "../ui/Toast.tsx";
import { GameTitle } from "./GameTitle.tsx";
import { LanguagePicker } from "./LanguagePicker.tsx";
import { NameForm } from "./NameForm.tsx";
import { watchedRoom } from "./watching.ts";

type Props = { session: Session; room: RoomView };

export function Join({ session, room, removed }: Props & { removed: boolean }) {
  const { game } = room.settings;
  const closed = room.locked ? "room_locked" : room.free_seats === 0 ? "room_full" : null;
  return (
    <main class="doorstep">
      <h1>
        <GameTitle game={game} />
      </h1>
      <p role="status">{removed ? t("removed") : t("welcome_to", { code: room.code })}</p>
      <div class="panel">
        {closed ? <p role="alert">{refusalText(closed)}</p> : <JoinForm session={session} />}
      </div>
      <Reclaim session={session} room={room} />
      <ul class="crowd" aria-label={t("players")}>
        {room.seats.map((seat) => (
          <li key={seat.id}>
            <Avatar seat={seat} />
            <bdi>{seat.name}</bdi>
          </li>
        ))}
      </ul>
      <div class="row">
        <Button look="quiet" icon={Eye} onClick={() => watchedRoom.value = room.code}>
          {t("just_watch")}
        </Button>
        <Button look="quiet" icon={Tv} onClick={() => goTo(room.code, { tv: true })}>
          {t("be_the_tv")}
        </Button>
      </div>
      <LanguagePicker />
    </main>
  );
}

export function JoinForm({ session }: { session: Session }) {
  async function join(name: string) {
    const refusal = await session.ask({ type: "join", name });
    if (!refusal) {
      lastName.value = name.trim();
      watchedRoom.value = null;
    }
    return refusal;
  }
  return <NameForm first={lastName.value} action={t("join")} look="main" submit={join} />;
}

function Reclaim({ session, room }: Props) {
  const [asked, setAsked] = useState(false);
  const [claim] = room.you.claims;
  const away = room.seats.filter((seat) => !seat.present);
  async function ask(seat: number | null) {
    setAsked(false);
    await reported(session.ask({ type: "claim", seat }));
    setAsked(seat !== null);
  }

  if (claim) {
    return (
      <div class="panel" role="status">
        <p>{t("claim.waiting", { name: namesOf(room, [claim.seat]) })}</p>
        <p class="code">{claim.ticket}</p>
        <Button onClick={() => ask(null)}>{t("cancel")}</Button>
      </div>
    );
  }
  if (away.length === 0) return null;
  return (
    <div class="panel">
      <p class={asked ? "problem" : "hint"} role="status">
        {t(asked ? "claim.refused" : "claim.offer")}
      </p>
      <div class="row">
        {away.map(({ id, name }) => (
          <Button key={id} onClick={() => ask(id)}>{t("claim.action", { name })}</Button>
        ))}
      </div>
    </div>
  );
}
