/** What each side holds during a game, and how it did at the end. */

import { formatted, t } from "../../browser/text.ts";
import type { Invisible } from "../../protocol.gen.ts";
import type { SideProps } from "../contract.ts";
import { inSeconds } from "./things.ts";

type Props = SideProps<Invisible.View>;

function sum(seats: readonly number[], of: (seat: number) => number | undefined): number {
  return seats.reduce((total, seat) => total + (of(seat) ?? 0), 0);
}

function Pile({ kind, count }: { kind: "hand" | "face_up" | "face_down"; count: number }) {
  return (
    <span
      class={`holding ${kind}`}
      role="img"
      aria-label={t(`invisible.holding.${kind}`, { count })}
      title={t(`invisible.holding.${kind}`, { count })}
      data-count={count}
    />
  );
}

export function Holdings({ view, seats }: Props) {
  if (view.variant === "normal" || view.variant === "everyone") return null;
  return (
    <span class="holdings">
      {view.variant === "burning"
        ? <Pile kind="hand" count={sum(seats, (seat) => view.hands[seat])} />
        : (["face_up", "face_down"] as const).map((kind) => (
          <Pile
            key={kind}
            kind={kind}
            count={sum(seats, (seat) => view.tallies[seat]?.[kind])}
          />
        ))}
    </span>
  );
}

export function Summary({ view, seats }: Props) {
  const right = sum(seats, (seat) => view.tallies[seat]?.right);
  const touches = right + sum(seats, (seat) => view.tallies[seat]?.wrong);
  const times = seats.flatMap((seat) => view.tallies[seat]?.best_time ?? []);
  const facts = [
    touches === 0
      ? t("invisible.no_touches")
      : t("invisible.accuracy", { share: formatted(right / touches, { style: "percent" }) }),
    times.length > 0 && t("invisible.best_time", { time: inSeconds(Math.min(...times)) }),
    view.variant === "everyone" && right > 0 &&
    t("invisible.total_time", { time: inSeconds(sum(seats, (seat) => view.total_times?.[seat])) }),
  ];
  return <small class="summary">{facts.filter(Boolean).join(" · ")}</small>;
}
