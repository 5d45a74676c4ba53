/** Shows a part of the page that is fetched only when it is wanted. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import { Button } from "./Button.tsx";

type Props<Part> = { load(): Promise<Part>; children(part: Part): ComponentChildren };

export function useLater<Part extends object>(load: () => Promise<Part>): Part | "coming" | "lost" {
  const [part, setPart] = useState<Part | "coming" | "lost">("coming");
  useEffect(() => void load().then(setPart, () => setPart("lost")), []);
  return part;
}

export function Later<Part extends object>({ load, children }: Props<Part>) {
  const part = useLater(load);
  return typeof part === "string" ? <NotYet state={part} /> : children(part);
}

export function NotYet({ state }: { state: "coming" | "lost" }) {
  if (state === "coming") return <p class="hint" role="status">{t("loading")}</p>;
  // A browser remembers a failed import, and an upgraded server has other files.
  return (
    <>
      <p class="problem" role="alert">{t("refused.unreachable")}</p>
      <Button onClick={() => location.reload()}>{t("reload")}</Button>
    </>
  );
}
