/** A pack while it is being edited. */

import { batch, signal } from "@preact/signals";
import { saveFile } from "../browser/files.ts";
import { t } from "../browser/text.ts";
import { Refusal } from "../net/http.ts";
import { newSecret } from "../net/identity.ts";
import type { Enigma, Pack, Reading } from "../protocol.gen.ts";
import { exportPack, loadPack, readList, savePack } from "./library.ts";
import { MAX_MEGABYTES } from "./wording.ts";

export type Row = { key: number; answer: string; clue: string; also: string };
type Answers = Record<string, string>;

export class Draft {
  readonly id: string;
  readonly name = signal("");
  /** For the rows that have no clue of their own. */
  readonly clue = signal("");
  readonly rows = signal<readonly Row[]>([]);
  /** The latest list that was read, and the rows that came from it. */
  readonly latest = signal<
    { file: File; answers: Answers; reading: Reading; keys: Set<number> } | null
  >(null);
  unsaved = false;
  #lastKey = 0;
  /** The latest list's rows as they were read, before any fixes. */
  #asRead: readonly Row[] = [];

  constructor(id: string | null) {
    this.id = id ?? newSecret();
  }

  async load(): Promise<void> {
    const { name, enigmas } = await loadPack(this.id);
    const shared = enigmas.every(({ clue }) => clue === enigmas[0]!.clue);
    batch(() => {
      this.name.value = name;
      this.clue.value = shared ? enigmas[0]!.clue : "";
      this.rows.value = enigmas.map((enigma) =>
        this.#row(shared ? { ...enigma, clue: "" } : enigma)
      );
    });
  }

  /** Adds a list's rows. If it cannot be read, nothing changes. */
  async add(file: File): Promise<void> {
    if (file.size > MAX_MEGABYTES * 2 ** 20) {
      throw new Refusal("pack_too_big", { limit: MAX_MEGABYTES });
    }
    // A copy, so that a question can be answered after the file has moved or changed.
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) throw new Refusal("pack_file_gone");
    await this.#read(new File([bytes], file.name), {}, new Set());
  }

  async answer(question: string, option: string): Promise<void> {
    const { file, answers, keys } = this.latest.value!;
    await this.#read(file, { ...answers, [question]: option }, keys);
  }

  addRow(): Row {
    const row = this.#row({ answer: "", clue: "", also: [] });
    this.#set([...this.rows.value, row]);
    return row;
  }

  change(key: number, change: Partial<Row>): void {
    this.#set(this.rows.value.map((row) => row.key === key ? { ...row, ...change } : row));
  }

  remove(key: number): void {
    this.#set(this.rows.value.filter((row) => row.key !== key));
  }

  /** Empty rows are sent too, so that a refusal's row number is the one on the screen. */
  async save(): Promise<void> {
    const forAll = this.clue.value.trim() || t("packs.default_clue");
    const pack: Pack = {
      name: this.name.value.trim() || t("packs.default_name"),
      enigmas: this.rows.value.map(({ answer, clue, also }) => ({
        answer,
        clue: clue.trim() || ((answer + also).trim() && forAll),
        also: also.trim() ? also.split("|") : [],
      })),
    };
    await savePack(this.id, pack);
    this.unsaved = false;
  }

  async download(): Promise<void> {
    const csv = await exportPack(this.id);
    const name = this.name.value.trim() || t("packs.default_name");
    saveFile(new File([csv], `${name}.csv`, { type: csv.type }));
  }

  async #read(file: File, answers: Answers, replaced: Set<number>): Promise<void> {
    const reading = await readList(file, answers);
    const asRead = reading.enigmas.map((enigma) => this.#row(enigma));
    const rows = replaced.size > 0 ? this.#withFixes(asRead) : asRead;
    this.#asRead = asRead;
    batch(() => {
      this.name.value ||= reading.name;
      this.latest.value = { file, answers, reading, keys: new Set(rows.map(({ key }) => key)) };
      this.#set([...rows, ...this.rows.value.filter(({ key }) => !replaced.has(key))]);
    });
  }

  /** A row that reads the same as before keeps what the host has done to it. */
  #withFixes(rows: readonly Row[]): Row[] {
    const words = ({ answer, clue, also }: Row) => JSON.stringify([answer, clue, also]);
    const current = new Map(this.rows.value.map((row) => [row.key, row]));
    const fixed = new Map(this.#asRead.map((row) => [words(row), current.get(row.key)]));
    return rows.flatMap((row) => {
      if (!fixed.has(words(row))) return row;
      const fix = fixed.get(words(row));
      return fix ? { ...fix, key: row.key } : [];
    });
  }

  #set(rows: readonly Row[]): void {
    this.rows.value = rows;
    this.unsaved = true;
  }

  #row({ answer, clue, also }: Enigma): Row {
    return { key: ++this.#lastKey, answer, clue, also: also.join(" | ") };
  }
}
