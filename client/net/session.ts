/**
 * This page's visit to a room: the latest view, and the commands still waiting for an answer.
 * A command keeps its id when it is sent again after a reconnect, so it takes effect only once.
 */

import { batch, signal } from "@preact/signals";
import type { Command, FromServer, MakeMove, Motion, RoomView, Update } from "../protocol.gen.ts";
import { RoomSocket } from "./socket.ts";

export type Request = Command["request"];
export type Status = "connecting" | "live" | "reconnecting" | "stalled";

/** A refusal's code, or null when the command took effect. */
type Answer = string | null;
type Pending = { command: Command; answer(refusal: Answer): void };

export class Session {
  readonly view = signal<RoomView | null>(null);
  readonly status = signal<Status>("connecting");
  /** Why the server sent this page away, if it did. */
  readonly goodbye = signal<string | null>(null);
  readonly pending = signal<readonly Pending[]>([]);

  readonly #socket: RoomSocket;
  readonly #watchers = new Set<(frame: Motion) => void>();
  #lastId = 0;
  #caughtUp = false;
  #gameOrigin = 0;

  constructor(code: string, secret: string) {
    this.#socket = new RoomSocket(code, secret, {
      heard: (message) => batch(() => this.#heard(message)),
      dropped: (blameLastMessage) => {
        this.#caughtUp = false;
        if (this.view.value) this.status.value = "reconnecting";
        if (blameLastMessage) this.#settle(() => true, "too_big");
      },
    });
  }

  /** The game's clock, on which the deadlines in a view are measured. */
  gameTime(): number {
    return performance.now() - this.#gameOrigin;
  }

  ask(request: Request): Promise<Answer> {
    const command: Command = { type: "command", id: ++this.#lastId, request };
    if (this.#caughtUp) this.#socket.send(command);
    return new Promise((answer) => {
      this.pending.value = [...this.pending.value, { command, answer }];
    });
  }

  /** The newest unanswered request of this type, so that a choice can show before it is saved. */
  latest<Type extends Request["type"]>(type: Type) {
    const requests = this.pending.value.map(({ command }) => command.request);
    return requests.filter((request): request is Request & { type: Type } => request.type === type)
      .at(-1);
  }

  move(seat: number, move: MakeMove["move"]): Promise<Answer> {
    return this.ask({ type: "move", game_number: this.view.value?.game_number ?? 0, seat, move });
  }

  /** A frame that cannot go now is dropped, since a newer one will follow. */
  perform(frame: Motion): void {
    if (this.#caughtUp && this.#socket.isClear) this.#socket.send(frame);
  }

  /** Returns the way to stop watching. */
  watch(watcher: (frame: Motion) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Says that something covers the table, so that no race waits and a solo game pauses. */
  lookAway(away: boolean): void {
    this.#socket.lookAway(away);
  }

  close(): void {
    this.#socket.close();
  }

  #heard(message: FromServer): void {
    switch (message.type) {
      case "update":
        return this.#update(message);
      case "motion":
        return this.#watchers.forEach((watcher) => watcher(message));
      case "refused":
        return this.#settle((id) => id === message.id, message.code);
      case "stalled":
        this.status.value = "stalled";
        return;
      case "goodbye":
        this.goodbye.value = message.code;
        return this.close();
    }
  }

  #update({ now, view }: Update): void {
    this.#gameOrigin = performance.now() - now;
    this.#lastId = Math.max(this.#lastId, view.you.last_command);
    this.#settle((id) => id <= view.you.last_command, null);
    if (!this.#caughtUp) this.pending.value.forEach(({ command }) => this.#socket.send(command));
    this.#caughtUp = true;
    this.view.value = view;
    this.status.value = "live";
  }

  #settle(answered: (id: number) => boolean, refusal: Answer): void {
    const settled = this.pending.value.filter(({ command }) => answered(command.id));
    if (settled.length === 0) return;
    this.pending.value = this.pending.value.filter((pending) => !settled.includes(pending));
    settled.forEach(({ answer }) => answer(refusal));
  }
}
