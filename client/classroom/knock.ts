/**
 * This tab's wish to come into a classroom, and what has become of it.
 *
 * The server forgets a knock when its socket closes, and says no by forgetting it too. So a knock
 * that goes while the connection lasts was refused, and after a reload or a drop it is made again.
 */

import { effect, signal, untracked } from "@preact/signals";
import { onTv } from "../browser/address.ts";
import { remembered } from "../browser/remembered.ts";
import type { Request, Session } from "../net/session.ts";
import type { RoomView } from "../protocol.gen.ts";

/** `seats` is how many the device held when it asked. */
type Wish = { code: string; request: Request; seats: number };

export const SAID_NO = "said_no";

export class Knock {
  /** `SAID_NO`, or the code of a refusal that nobody was waiting for. */
  readonly refusal = signal<string | null>(null);

  // A tab that turns into the TV is another device.
  readonly #wish = remembered<Wish | null>(
    onTv.peek() ? "tv.knock" : "knock",
    null,
    "sessionStorage",
  );
  /** On the present connection. */
  readonly #progress = signal<"unsent" | "sent" | "heard">("unsent");

  constructor(private readonly session: Session) {
    effect(() => this.#follow());
  }

  get waiting(): boolean {
    const room = this.session.view.value;
    return this.#wish.value?.code === room?.code && room?.classroom?.waiting === true;
  }

  /** Gives the refusal, if there is one at once. */
  async ask(request: Request): Promise<string | null> {
    const { code, you } = this.session.view.peek()!;
    this.refusal.value = null;
    this.#progress.value = "sent";
    this.#wish.value = { code, request, seats: you.seats.length };
    const refusal = await this.session.ask(request);
    if (refusal) this.giveUp();
    else this.#progress.value = "heard";
    return refusal;
  }

  /** For when no form is there to show a refusal. */
  async send(request: Request): Promise<void> {
    const refusal = await this.ask(request);
    if (refusal) this.refusal.value = refusal;
  }

  giveUp(): void {
    this.#wish.value = null;
  }

  #follow(): void {
    const [room, wish] = [this.session.view.value, this.#wish.value];
    const progress = this.#progress.value;
    if (!room || wish?.code !== room.code || progress === "sent") return;
    if (this.session.status.value === "reconnecting") this.#progress.value = "unsent";
    else if (isGranted(wish, room)) this.giveUp();
    else if (room.classroom?.waiting) this.#progress.value = "heard";
    else if (progress === "unsent") untracked(() => this.send(wish.request));
    else {
      this.refusal.value = SAID_NO;
      this.giveUp();
    }
  }
}

function isGranted({ request, seats }: Wish, { you, classroom }: RoomView): boolean {
  return request.type === "ask_to_watch" ? classroom?.inside !== false : you.seats.length > seats;
}

const knocks = new WeakMap<Session, Knock>();

export function knockOf(session: Session): Knock {
  if (!knocks.has(session)) knocks.set(session, new Knock(session));
  return knocks.get(session)!;
}
