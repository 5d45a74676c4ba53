/** The first page: what the games are, and a way into each. */

import { useState } from "preact/hooks";
import { goTo, serverUrl } from "../browser/address.ts";
import { t } from "../browser/text.ts";
import { lastName } from "../net/identity.ts";
import { openRoom } from "../net/open_room.ts";
import { type GameName, GAMES, screensOf } from "../games/registry.ts";
import { Art } from "../ui/Art.tsx";
import { Button } from "../ui/Button.tsx";
import { CodeForm } from "./CodeForm.tsx";
import { LanguagePicker } from "./LanguagePicker.tsx";
import { NameField } from "./NameField.tsx";
import { PracticeButton } from "./Practice.tsx";
import { PrintButton } from "./PrintButton.tsx";
import { wantsBots } from "./solo.ts";

export function Home() {
  const name = lastName.value;
  const [refusal, setRefusal] = useState<string | null>(null);
  const [opening, setOpening] = useState(false);

  async function open(game: GameName, alone: boolean) {
    setRefusal(null);
    setOpening(true);
    const result = await openRoom(game, alone ? name.trim() || t("nameless") : name);
    setOpening(false);
    if ("refusal" in result) return setRefusal(result.refusal);
    wantsBots.value = alone;
    goTo(result.code);
  }

  return (
    <main class="home">
      <header>
        <h1>
          <Art class="logo" name="brand-logo" label="seethrough" />
        </h1>
        <p>{t("tagline")}</p>
      </header>
      <NameField name={name} onInput={(typed) => lastName.value = typed} refusal={refusal} />
      <CodeForm />
      <div class="boxes">
        {(Object.keys(GAMES) as GameName[]).map((game) => {
          const { Cover } = screensOf(game);
          return (
            <section key={game} class="box panel">
              <div class="cover">
                <Cover />
              </div>
              <h2>
                <Art class="title" name={`brand-title-${game}`} label={t(`${game}.name`)} />
              </h2>
              <p>{t(`${game}.pitch`)}</p>
              <Button look="main" disabled={opening} onClick={() => open(game, false)}>
                {t("play_game", { game: t(`${game}.name`) })}
              </Button>
              <div class="row">
                <Button
                  look="quiet"
                  disabled={opening}
                  onClick={() => open(game, true)}
                >
                  {t(`${game}.alone`)}
                </Button>
                <PracticeButton game={game} look="quiet" />
              </div>
            </section>
          );
        })}
      </div>
      <PrintButton />
      <LanguagePicker />
      <footer>
        {t("unofficial")} <a href={serverUrl("page/licences.txt").href}>{t("licences")}</a>
      </footer>
    </main>
  );
}
