/** What the page says when it has no room to show, or has lost touch with it. */

import { WifiOff } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { goTo } from "../browser/address.ts";
import { refusalText, t } from "../browser/text.ts";
import type { Session } from "../connection/session.ts";
import { Art } from "../ui/Art.tsx";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { CodeForm } from "./CodeForm.tsx";

const PATIENCE_MS = 5000;

/** Whether something has been true for long enough to worry about. */
function useDragsOn(happening: boolean): boolean {
  const [dragsOn, setDragsOn] = useState(false);
  useEffect(() => {
    setDragsOn(false);
    if (!happening) return;
    const timer = setTimeout(() => setDragsOn(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [happening]);
  return dragsOn;
}

function Doorstep({ says, children }: { says: string; children?: ComponentChildren }) {
  return (
    <main class="doorstep">
      <h1>
        <Art class="logo" name="brand-logo" label="seethrough" />
      </h1>
      <p role="alert">{says}</p>
      {children}
      <Button look="quiet" onClick={() => goTo(null)}>{t("go_home")}</Button>
    </main>
  );
}

export function Connecting({ session }: { session: Session }) {
  const stuck = useDragsOn(true);
  if (session.status.value === "stalled") return <Doorstep says={t("stalled")} />;
  return <Doorstep says={t(stuck ? "cannot_connect" : "connecting")} />;
}

export function Goodbye({ why, comeBack }: { why: string; comeBack(): void }) {
  return (
    <Doorstep says={refusalText(why)}>
      {why === "opened_elsewhere"
        ? <Button look="main" onClick={comeBack}>{t("play_here")}</Button>
        : <CodeForm />}
    </Doorstep>
  );
}

export function ConnectionBanner({ session }: { session: Session }) {
  const status = session.status.value;
  const stuck = useDragsOn(status === "reconnecting");
  return (
    <div class="banner" role="alert">
      {status !== "live" && (
        <p>
          <Icon of={WifiOff} />
          {t(status === "stalled" ? "stalled" : stuck ? "still_reconnecting" : "reconnecting")}
        </p>
      )}
    </div>
  );
}
