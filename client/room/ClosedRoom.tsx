/** A room that is not there. If it was this browser's, its results may still be kept. */

import { Download, Trash2 } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { roomPath } from "../browser/address.ts";
import { saveFile } from "../browser/files.ts";
import { refusalText, t } from "../browser/text.ts";
import { callServer, refusalOf } from "../net/http.ts";
import { secret } from "../net/identity.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { toast } from "../ui/Toast.tsx";
import { CodeForm } from "./CodeForm.tsx";
import { Doorstep } from "./Connection.tsx";
import { ReportButton, ReportSheet } from "./ReportButton.tsx";
import { fetchResults } from "./results_file.ts";

export function ClosedRoom({ code }: { code: string }) {
  const [results, setResults] = useState<"unknown" | "kept" | "deleted" | "none">("unknown");
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    fetchResults(code).then(() => setResults("kept"), () => setResults("none"));
  }, []);

  const complain = (error: unknown) => toast(refusalText(refusalOf(error).code));
  function erase() {
    return callServer(`${roomPath(code)}/records`, { method: "DELETE", secret: secret.value })
      .then(() => setResults("deleted"), (error) => refusalOf(error).code);
  }

  if (results === "unknown") return <Doorstep says={t("connecting")} />;
  if (results !== "kept") {
    return (
      <Doorstep says={t(results === "deleted" ? "closed.deleted" : "refused.no_such_room")}>
        <CodeForm />
      </Doorstep>
    );
  }
  return (
    <Doorstep says={t("closed.kept")}>
      <Button
        look="main"
        icon={Download}
        onClick={() => fetchResults(code).then(saveFile, complain)}
      >
        {t("history.download")}
      </Button>
      <ReportButton code={code} />
      <Button icon={Trash2} onClick={() => setAsking(true)}>{t("closed.delete")}</Button>
      <ReportSheet />
      {asking && (
        <Confirm
          question={t("closed.delete.question")}
          action={t("delete.confirm")}
          onConfirm={erase}
          onClose={() => setAsking(false)}
        >
          {t("closed.delete.meaning")}
        </Confirm>
      )}
    </Doorstep>
  );
}
