/**
 * Keeps unfinished work through a reload. It belongs to one tab and goes when that closes, so a
 * secret that was half typed is not left behind on a shared computer.
 */

type Stored = { scope: string; value: unknown };

/** What this page has written. Where storage is full or blocked, it lasts as long as the page. */
const written = new Map<string, Stored>();

/** The drafts that storage had no room for. */
const atRisk = new Set<string>();
addEventListener("beforeunload", (event) => atRisk.size > 0 && event.preventDefault());

/** Holds one draft of a kind. `scope` says what the draft is for, and no other scope can read it. */
export class DraftSlot<T> {
  readonly #key: string;

  constructor(kind: string, private readonly scope = "") {
    this.#key = `seethrough.draft.${kind}`;
  }

  read(): T | undefined {
    try {
      const stored = written.get(this.#key) ??
        JSON.parse(sessionStorage.getItem(this.#key) ?? "null") as Stored | null;
      return stored?.scope === this.scope ? stored.value as T : undefined;
    } catch {
      return undefined;
    }
  }

  /** False if a reload would lose it. The browser then asks before one. */
  write(value: T): boolean {
    // First, or a write that fails would leave an older draft to come back in this one's place.
    this.discard();
    const stored = { scope: this.scope, value };
    written.set(this.#key, stored);
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(stored));
      return true;
    } catch {
      atRisk.add(this.#key);
      return false;
    }
  }

  discard(): void {
    written.delete(this.#key);
    atRisk.delete(this.#key);
    try {
      sessionStorage.removeItem(this.#key);
    } catch {
      // Storage that is blocked holds nothing.
    }
  }
}
