/** For a screen with no part in this step. The work is secret, so it shows only who is done. */

import { Check } from "lucide";
import { useMemo } from "preact/hooks";
import { t } from "../../browser/text.ts";
import { Editor } from "../../pictures/studio/editor.ts";
import { Studio } from "../../pictures/studio/Studio.tsx";
import type { Whispers } from "../../protocol.gen.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Countdown } from "../../ui/Countdown.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { seatsOf } from "../../ui/seats.ts";
import type { TableProps } from "../contract.ts";

export function Watching({ session, room, view }: TableProps<Whispers.View>) {
  if (room.you.seats.length > 0) return <SittingOut rule={view.cards} />;
  const { workers, done, until } = view;
  return (
    <div class="workshop" style={{ "--workers": workers.length }}>
      <header>
        <Countdown key={until} session={session} until={until!} latest={view.latest!} />
        <p>
          <b>{t("whispers.no_peeking")}</b>
          {t("pictures.done_count", { count: done.length, all: workers.length })}
        </p>
      </header>
      <ul data-size={workers.length > 18 ? "crowd" : workers.length > 5 ? "full" : undefined}>
        {seatsOf(room, workers).map((seat, n) => (
          <li
            key={seat.id}
            class={seat.present ? undefined : "away"}
            data-done={done.includes(seat.id) || undefined}
            style={{ "--n": n }}
          >
            <Avatar seat={seat} />
            {done.includes(seat.id)
              ? (
                <span class="easel" role="img" aria-label={t("whispers.is_done")}>
                  <Icon of={Check} />
                </span>
              )
              : <span class="easel" aria-hidden="true">{view.step! % 2 ? "?" : "…"}</span>}
            <bdi>{seat.name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

function SittingOut({ rule }: { rule: Whispers.View["cards"] }) {
  return (
    <Studio editor={useMemo(() => new Editor(rule), [])}>
      <p class="hint builders" role="status">{t("whispers.sitting_out")}</p>
    </Studio>
  );
}
