/** The work is secret, so each chain hangs on a line as a letter, which is sealed once it is done. */

import { Check, MessageCircle, Shapes } from "lucide";
import { useEffect } from "preact/hooks";
import { Announced } from "../../../browser/Announced.tsx";
import { play, useMusic } from "../../../browser/sound.ts";
import { t } from "../../../browser/text.ts";
import type { SeatView, Whispers } from "../../../protocol.gen.ts";
import { Plate, TROUPE } from "../../../tv/Cast.tsx";
import { Banner, Clock, Fitted, Sign } from "../../../tv/props.tsx";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { seatsOf } from "../../../ui/seats.ts";
import type { TableProps } from "../../contract.ts";

const MOST_AWAITED = 3;
/** In rem. */
const LINE = 40;

export function Working({ session, room, view }: TableProps<Whispers.View>) {
  const { workers, done, steps } = view;
  const step = view.step!;
  const busy = seatsOf(room, workers.filter((id) => !done.includes(id)));
  useMusic("building");
  useEffect(() => play("round"), [step]);
  useEffect(() => {
    if (done.length > 0) play("pop");
  }, [done.length]);
  return (
    <>
      <div class="parlour-work">
        <h2>
          <Announced>{t(step % 2 ? "whispers.building" : "whispers.naming")}</Announced>
        </h2>
        <Route step={step} steps={steps} />
        <Lines key={step} seats={seatsOf(room, workers)} view={view} />
      </div>
      <div class="parlour-aside">
        <Clock key={step} session={session} until={view.until!} latest={view.latest!} />
        <Sign label={t("whispers.no_peeking")}>
          <Fitted
            text={t("pictures.done_count", { count: done.length, all: workers.length })}
            width={12}
            size={1.7}
            lines={1}
          />
        </Sign>
        {workers.length > TROUPE && busy.length > 0 && busy.length <= MOST_AWAITED && (
          <p class="parlour-awaited">
            {t("whispers.tv.waiting")} {busy.map((seat) => (
              <Plate key={seat.id} name={seat.name}>
                <Avatar seat={seat} />
              </Plate>
            ))}
          </p>
        )}
      </div>
      <Banner key={step}>{t(step === 1 ? "whispers.tv.begin" : "whispers.tv.pass")}</Banner>
    </>
  );
}

/** What every chain goes through: pictures and words by turns. */
function Route({ step, steps }: { step: number; steps: number }) {
  return (
    <p class="parlour-route">
      <span>
        {Array.from(
          { length: steps },
          (_, n) => (
            <i key={n} data-when={n + 1 < step ? "past" : n + 1 === step ? "now" : undefined}>
              <Icon of={n % 2 ? MessageCircle : Shapes} />
            </i>
          ),
        )}
      </span>
      {t("whispers.step", { number: step, all: steps })}
    </p>
  );
}

/** At each step the lines are pulled along, in turn to the left and to the right. */
function Lines({ seats, view }: { seats: SeatView[]; view: Whispers.View }) {
  const rows = seats.length <= 5 ? 1 : seats.length <= 16 ? 2 : seats.length <= 33 ? 3 : 4;
  const across = Math.ceil(seats.length / rows);
  const named = seats.length <= TROUPE;
  const size = Math.min(LINE / across, [10, named ? 5.4 : 7, 4.8, 3.6][rows - 1]!);
  return (
    <div
      class="parlour-lines"
      style={{ "--letter": `${size}rem`, "--place": `${LINE / across}rem` }}
    >
      {Array.from({ length: rows }, (_, row) => (
        <ul key={row}>
          {seats.slice(row * across, (row + 1) * across).map((seat) => (
            <Letter
              key={seat.id}
              seat={seat}
              named={named}
              done={view.done.includes(seat.id)}
              building={view.step! % 2 === 1}
            />
          ))}
        </ul>
      ))}
    </div>
  );
}

type LetterProps = { seat: SeatView; named: boolean; done: boolean; building: boolean };

function Letter({ seat, named, done, building }: LetterProps) {
  return (
    <li data-done={done || undefined} data-away={!seat.present || undefined}>
      <span class="parlour-letter">
        {done
          ? (
            <span class="parlour-seal" role="img" aria-label={t("whispers.is_done")}>
              <Icon of={Check} />
            </span>
          )
          : <Icon of={building ? Shapes : MessageCircle} />}
        <Avatar seat={seat} />
      </span>
      {named ? <Plate name={seat.name} /> : <span class="unseen">{seat.name}</span>}
    </li>
  );
}
