/** A draft's rows, a page at a time, so that 20,000 are as light as 20. */

import { ArrowLeftRight, ChevronLeft, ChevronRight, Info, ListPlus, Plus, X } from "lucide";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { formatted, t } from "../browser/text.ts";
import { Button } from "../ui/Button.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import type { Draft, Row } from "./draft.ts";
import { sizeText } from "./wording.ts";

const PAGE = 20;
const COLUMNS = ["answer", "meaning", "clue", "also"] as const;
const LONGEST = { answer: 80, meaning: 200, clue: 80, also: undefined };

type Props = {
  draft: Draft;
  /** A row that the server has refused, counted from 1. */
  faulty?: { line: number };
  onAddList(): void;
};

function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

export function Rows({ draft, faulty, onAddList }: Props) {
  const rows = draft.rows.value;
  const { repeats } = draft;
  const size = rows.filter(({ answer }) => answer.trim()).length - repeats.length;
  const list = useRef<HTMLOListElement>(null);
  const [search, setSearch] = useState("");
  const [wishedPage, setPage] = useState(0);
  const [focus, setFocus] = useState<{ key?: number; on: string } | null>(null);

  // Not searched again on an edit, or a row would vanish while it is being corrected.
  const matches = useMemo(() => {
    const sought = folded(search.trim());
    const has = (row: Row) => COLUMNS.some((column) => folded(row[column]).includes(sought));
    return sought ? new Set(rows.filter(has).map(({ key }) => key)) : null;
  }, [search, draft.latest.value]);
  const found = rows.map((row, index) => ({ row, number: index + 1 }))
    .filter(({ row }) => matches?.has(row.key) ?? true);
  const pages = Math.max(1, Math.ceil(found.length / PAGE));
  const page = Math.min(wishedPage, pages - 1);
  const shown = found.slice(page * PAGE, (page + 1) * PAGE);

  function goTo(index: number): void {
    setSearch("");
    setPage(Math.floor(index / PAGE));
    setFocus({ key: (draft.rows.value[index] ?? draft.addRow()).key, on: "input" });
  }
  function turn(by: number): void {
    setPage((page + by + pages) % pages);
    list.current?.scrollIntoView({ block: "start" });
  }
  function remove(row: Row): void {
    const at = found.findIndex((other) => other.row === row);
    setFocus({ key: (found[at + 1] ?? found[at - 1])?.row.key, on: "button" });
    draft.remove(row.key);
  }
  useLayoutEffect(() => faulty && goTo(faulty.line - 1), [faulty]);
  useLayoutEffect(() => {
    list.current?.querySelector<HTMLElement>(`[data-key="${focus?.key}"] ${focus?.on}`)?.focus();
  }, [focus]);

  return (
    <section class="pack-rows">
      <header>
        <h3 aria-live="polite">{sizeText(size)}</h3>
        {(rows.length > PAGE || search) && (
          <input
            type="text"
            role="searchbox"
            aria-label={t("packs.search")}
            placeholder={t("packs.search")}
            value={search}
            onInput={({ currentTarget }) => {
              setSearch(currentTarget.value);
              setPage(0);
            }}
          />
        )}
      </header>
      {repeats.length > 0 && (
        <p class="pack-warning hint" role="status">
          <Icon of={Info} />
          {t("packs.warning.repeated", { count: repeats.length, text: repeats[0]! })}
        </p>
      )}
      {rows.some(({ clue, meaning }) => clue || meaning) && (
        <div class="roles">
          <p class="hint">{t("packs.roles")}</p>
          <Button icon={ArrowLeftRight} onClick={() => draft.swap()}>{t("packs.swap")}</Button>
        </div>
      )}
      <div class="headings hint" aria-hidden="true">
        {COLUMNS.map((column) => <span key={column} class={column}>{t(`packs.${column}`)}</span>)}
      </div>
      <ol ref={list}>
        {shown.map(({ row, number }) => (
          <li key={row.key} data-key={row.key}>
            <small aria-hidden="true">{number}</small>
            {COLUMNS.map((column) => (
              <input
                key={column}
                type="text"
                dir="auto"
                class={column}
                autocapitalize="off"
                maxLength={LONGEST[column]}
                aria-label={t("packs.cell", { column: t(`packs.${column}`), number })}
                placeholder={column === "clue" ? draft.sharedClue : t(`packs.${column}`)}
                value={row[column]}
                onInput={(event) => draft.change(row.key, { [column]: event.currentTarget.value })}
                onKeyDown={(event) => event.key === "Enter" && !event.isComposing && goTo(number)}
              />
            ))}
            <IconButton
              icon={X}
              label={t("packs.remove", { number })}
              onClick={() => remove(row)}
            />
          </li>
        ))}
      </ol>
      {search && found.length === 0 && <p>{t("packs.no_match")}</p>}
      {pages > 1 && (
        <div class="pages">
          <IconButton icon={ChevronLeft} label={t("packs.previous")} onClick={() => turn(-1)} />
          {t("packs.range", {
            first: formatted(page * PAGE + 1, {}),
            last: formatted(page * PAGE + shown.length, {}),
            total: formatted(found.length, {}),
          })}
          <IconButton icon={ChevronRight} label={t("packs.next")} onClick={() => turn(1)} />
        </div>
      )}
      <div class="row">
        <Button icon={Plus} onClick={() => goTo(rows.length)}>{t("packs.add_row")}</Button>
        <Button icon={ListPlus} onClick={onAddList}>{t("packs.add_list")}</Button>
      </div>
      <p class="hint">{t("packs.also.hint")}</p>
    </section>
  );
}
