/** A pack while it is being edited. Until it is saved or discarded, it outlasts the editor. */

import { batch, effect, signal } from "@preact/signals";
import type { DraftSlot } from "../browser/drafts.ts";
import { saveFile } from "../browser/files.ts";
import { t } from "../browser/text.ts";
import { Refusal } from "../net/http.ts";
import { newSecret } from "../net/identity.ts";
import type { Enigma, Marking, Pack, Reading } from "../protocol.gen.ts";
import { deletePack, exportPack, loadPack, readList, savePack } from "./library.ts";
import { slotOf } from "./unsaved.ts";
import { MAX_MEGABYTES } from "./wording.ts";

export type Row = { key: number; answer: string; meaning: string; clue: string; also: string };
type Answers = Record<string, string>;

/** A file, or what was pasted. */
type List = File | string;
type Latest = {
  list: List;
  answers: Answers;
  doubts: Pick<Reading, "warnings" | "questions">;
  /** Its rows as they were read, before any fixes. */
  asRead: readonly Row[];
};
type Kept = {
  id: string;
  name: string;
  clue: string;
  pasted: string;
  rows: readonly Row[];
  latest: Latest | null;
  edited: boolean;
  marking?: Marking;
  marked?: boolean;
};

const SWAPPED = ["clue_column", "meaning_column"];

export class Draft {
  readonly id: string;
  readonly name = signal("");
  /** For the rows that have no clue of their own. */
  readonly clue = signal("");
  readonly marking = signal<Marking>({ language: null, exact: false });
  readonly rows = signal<readonly Row[]>([]);
  /** A list that has been typed or pasted, and not yet read. */
  readonly pasted = signal("");
  /** The latest list that was read. */
  readonly latest = signal<Latest | null>(null);
  /** Whether the server has a pack of this id. */
  readonly stored = signal(false);
  /** Whether the name, clue or rows differ from the server's. */
  readonly edited = signal(false);
  /** Whether the browser has no room for it, so that a reload would lose it. */
  readonly atRisk = signal(false);
  #lastKey = 0;
  /** Whether the host has settled the language, so that none is proposed. */
  #marked = false;

  /** Takes up where the last draft of this pack left off. Null is a new pack. */
  constructor(id: string | null) {
    const kept = slotOf<Kept>(id).read();
    this.id = id ?? kept?.id ?? newSecret();
    this.stored.value = id !== null;
    if (!kept) return;
    this.name.value = kept.name;
    this.clue.value = kept.clue;
    this.pasted.value = kept.pasted;
    this.rows.value = kept.rows;
    this.latest.value = kept.latest;
    this.edited.value = kept.edited;
    this.marking.value = kept.marking ?? this.marking.value;
    this.#marked = kept.marked ?? false;
    this.#lastKey = [...kept.rows, ...kept.latest?.asRead ?? []]
      .reduce((last, { key }) => Math.max(last, key), 0);
  }

  /** The clue of a row that has none. A pack's name tells its topic, and guests see it anyway. */
  get sharedClue(): string {
    return this.clue.value.trim() || this.name.value.trim() || t("packs.default_clue");
  }

  /** The answers that an earlier row has too. Saving merges their rows. */
  get repeats(): string[] {
    const met = new Set<string>();
    return this.rows.value.map(({ answer }) => answer.trim()).filter((answer) => {
      const again = met.has(answer.toLowerCase());
      met.add(answer.toLowerCase());
      return answer && again;
    });
  }

  get unsaved(): boolean {
    return this.edited.value || this.pasted.value.trim() !== "";
  }

  /** Keeps every change from now on. Returns the way to stop. */
  keep(): () => void {
    return effect(() => {
      const [slot, latest] = [this.#slot, this.latest.value];
      if (!this.unsaved) slot.discard();
      this.atRisk.value = this.unsaved && !slot.write({
        id: this.id,
        name: this.name.value,
        clue: this.clue.value,
        pasted: this.pasted.value,
        rows: this.rows.value,
        // A file is not kept, so its questions cannot be answered later. The host still has it.
        latest: typeof latest?.list === "string" ? latest : null,
        edited: this.edited.value,
        marking: this.marking.value,
        marked: this.#marked,
      });
    });
  }

  discard(): void {
    batch(() => {
      this.edited.value = false;
      this.pasted.value = "";
    });
  }

  get #slot(): DraftSlot<Kept> {
    return slotOf(this.stored.value ? this.id : null);
  }

  async load(): Promise<void> {
    const { name, enigmas, language = null, exact = false } = await loadPack(this.id);
    const shared = enigmas.every(({ clue }) => clue === enigmas[0]!.clue);
    batch(() => {
      this.name.value = name;
      this.marking.value = { language, exact };
      this.clue.value = shared ? enigmas[0]!.clue : "";
      this.rows.value = enigmas.map((enigma) =>
        this.#row(shared ? { ...enigma, clue: "" } : enigma)
      );
    });
  }

  /** Adds a list's rows. If it cannot be read, nothing changes. */
  async add(list: List): Promise<void> {
    const file = asFile(list);
    if (file.size > MAX_MEGABYTES * 2 ** 20) {
      throw new Refusal("pack_too_big", { limit: MAX_MEGABYTES });
    }
    if (typeof list === "string") {
      await this.#read(list, {}, []);
      this.pasted.value = "";
      return;
    }
    // A copy, so that a question can be answered after the file has moved or changed.
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) throw new Refusal("pack_file_gone");
    await this.#read(new File([bytes], file.name), {}, []);
  }

  async answer(question: string, option: string): Promise<void> {
    const { list, answers, asRead } = this.latest.value!;
    await this.#read(list, { ...answers, [question]: option }, asRead);
  }

  mark(change: Partial<Marking>): void {
    this.#marked ||= "language" in change;
    batch(() => {
      this.marking.value = { ...this.marking.value, ...change };
      this.edited.value = true;
    });
  }

  addRow(): Row {
    const row = this.#row({ answer: "", clue: "", also: [] });
    this.#set([...this.rows.value, row]);
    return row;
  }

  change(key: number, change: Partial<Row>): void {
    this.#set(this.rows.value.map((row) => row.key === key ? { ...row, ...change } : row));
  }

  /** Makes clues of the meanings, and meanings of the clues. */
  swap(): void {
    const latest = this.latest.value;
    this.#set(this.rows.value.map((row) => ({ ...row, clue: row.meaning, meaning: row.clue })));
    if (!latest) return;
    // The host has settled these, and their ticks would no longer be true.
    const questions = latest.doubts.questions.filter(({ code }) => !SWAPPED.includes(code));
    this.latest.value = { ...latest, doubts: { ...latest.doubts, questions } };
  }

  remove(key: number): void {
    this.#set(this.rows.value.filter((row) => row.key !== key));
  }

  /** Empty rows are sent too, so that a refusal's row number is the one on the screen. */
  async save(): Promise<void> {
    const pack: Pack = {
      ...this.marking.value,
      name: this.name.value.trim() || t("packs.default_name"),
      enigmas: this.rows.value.map(({ answer, meaning, clue, also }) => ({
        answer,
        clue: clue.trim() || ((answer + meaning + also).trim() && this.sharedClue),
        also: also.trim() ? also.split("|") : [],
        meaning,
      })),
    };
    await savePack(this.id, pack);
    this.#slot.discard();
    batch(() => {
      this.stored.value = true;
      this.edited.value = false;
    });
  }

  async delete(): Promise<void> {
    await deletePack(this.id);
    this.discard();
  }

  async download(): Promise<void> {
    const csv = await exportPack(this.id);
    const name = this.name.value.trim() || t("packs.default_name");
    saveFile(new File([csv], `${name}.csv`, { type: csv.type }));
  }

  async #read(list: List, answers: Answers, before: readonly Row[]): Promise<void> {
    const { name, enigmas, warnings, questions, likely_language } = await readList(
      asFile(list),
      answers,
    );
    const asRead = enigmas.map((enigma) => this.#row(enigma));
    const rows = this.#withFixes(asRead, before);
    const replaced = new Set(before.map(({ key }) => key));
    const alone = this.rows.value.every(({ key }) => replaced.has(key));
    batch(() => {
      this.name.value ||= name;
      if (alone && !this.#marked) {
        this.marking.value = { ...this.marking.value, language: likely_language };
      }
      this.latest.value = { list, answers, doubts: { warnings, questions }, asRead };
      this.#set([...rows, ...this.rows.value.filter(({ key }) => !replaced.has(key))]);
    });
  }

  /** A row that reads the same as before keeps what the host has done to it. */
  #withFixes(rows: readonly Row[], before: readonly Row[]): Row[] {
    const words = (row: Row) => JSON.stringify([row.answer, row.meaning, row.clue, row.also]);
    const current = new Map(this.rows.value.map((row) => [row.key, row]));
    const fixed = new Map(before.map((row) => [words(row), current.get(row.key)]));
    return rows.flatMap((row) => {
      if (!fixed.has(words(row))) return row;
      const fix = fixed.get(words(row));
      return fix ? { ...fix, key: row.key } : [];
    });
  }

  #set(rows: readonly Row[]): void {
    batch(() => {
      this.rows.value = rows;
      this.edited.value = true;
    });
  }

  #row({ answer, meaning = "", clue, also }: Enigma): Row {
    return { key: ++this.#lastKey, answer, meaning, clue, also: also.join(" | ") };
  }
}

function asFile(list: List): File {
  return typeof list === "string" ? new File([list], "") : list;
}
