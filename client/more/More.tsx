/** The lobby's "More": every setting that a first game can do without. */

import { Presentation } from "lucide";
import { t } from "../browser/text.ts";
import type { SettingsProps } from "../games/contract.ts";
import { type AnySettings, GAMES, screensOf } from "../games/screens.ts";
import { PrintButton } from "../room/PrintButton.tsx";
import { RoomOptions } from "../room/RoomOptions.tsx";
import { Button } from "../ui/Button.tsx";
import { reported } from "../ui/Toast.tsx";

type Props = SettingsProps<AnySettings>;

/** Fetches every game's settings, so that changing the game waits for nothing. */
export async function load() {
  const forms = await Promise.all(GAMES.map((game) => screensOf(game).settings?.()));

  function More(props: Props) {
    const { session, room, settings } = props;
    const Settings = forms[GAMES.indexOf(settings.game)]?.Settings;
    return (
      <>
        {Settings && <Settings {...props} />}
        {room.you.host && <h2>{t("more.room")}</h2>}
        <RoomOptions session={session} room={room} />
        <div class="row">
          <StandUp {...props} />
          {screensOf(settings.game).paper && <PrintButton room={room} />}
        </div>
      </>
    );
  }
  return { More };
}

function StandUp({ session, room }: Props) {
  const [seat, ...shared] = room.you.seats;
  if (!room.you.host || seat === undefined || shared.length > 0) return null;
  return (
    <Button
      look="quiet"
      icon={Presentation}
      onClick={() => reported(session.ask({ type: "leave", seat, keep_hosting: true }))}
    >
      {t("host_only")}
    </Button>
  );
}
