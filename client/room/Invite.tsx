/** The room's code, link and QR code. */

import { signal } from "@preact/signals";
import { Check, Copy } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { copy } from "../browser/clipboard.ts";
import { t } from "../browser/text.ts";
import { callServer, PERSISTENTLY, ROOT, serverUrl } from "../net/http.ts";
import { Button } from "../ui/Button.tsx";

/** The address bar may say localhost, which no phone can reach, so the server has a say. */
const roots = signal([ROOT.href]);
const query = new URLSearchParams({ root: ROOT.href });
callServer<string[]>(`addresses?${query}`, PERSISTENTLY).then((shared) => {
  if (shared.length > 0) roots.value = shared;
}, () => {});

const picked = signal(0);

/** The server's address for other devices. */
export const sharedRoot = () => roots.value[picked.value]!;

/** The address that guests can reach, and the room's QR code at it. */
export function invitationTo(code: string): { root: string; qr: string } {
  const root = sharedRoot();
  return { root, qr: serverUrl(`r/${code}/qr.svg?${new URLSearchParams({ root })}`).href };
}

export function Invite({ code, children }: { code: string; children?: ComponentChildren }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), 2500);
    return () => clearTimeout(timer);
  }, [copied]);

  const { root, qr } = invitationTo(code);
  return (
    <div class="invite">
      <img class="qr" src={qr} alt={t("qr_code")} />
      <div>
        <p class="hint">{t("scan_to_join")}</p>
        <p class="code">{code}</p>
        <Button
          icon={copied ? Check : Copy}
          onClick={async () => setCopied(await copy(field.current!))}
        >
          {t(copied ? "copied" : "copy_link")}
        </Button>
      </div>
      <footer>
        <input
          ref={field}
          class="link"
          readOnly
          value={`${root}r/${code}`}
          aria-label={t("link")}
        />
        {children}
      </footer>
      {roots.value.length > 1 && (
        <Button
          look="quiet"
          onClick={() => picked.value = (picked.value + 1) % roots.value.length}
        >
          {t("other_address")}
        </Button>
      )}
    </div>
  );
}
