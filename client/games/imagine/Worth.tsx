/** What a bot's scene is still worth, ticking down. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../../browser/text.ts";
import type { Session } from "../../net/session.ts";

export function Worth({ session, losses }: { session: Session; losses: readonly number[] }) {
  const worthNow = () => 1 + losses.filter((loss) => loss > session.gameTime()).length;
  const [points, setPoints] = useState(worthNow);
  const running = session.status.value === "live" && !session.view.value?.table?.paused;
  useEffect(() => {
    if (!running) return;
    const ticking = setInterval(() => setPoints(worthNow()), 200);
    return () => clearInterval(ticking);
  }, [running]);
  return (
    <b key={points} class="worth" role="timer" aria-label={t("imagine.worth", { count: points })}>
      {`+${points}`}
    </b>
  );
}
