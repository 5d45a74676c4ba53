/** The lesson for the rules that these settings choose. */

import { WithPlayScreens } from "../games/fetching.tsx";
import { type AnySettings, gamePitch, tagOf } from "../games/screens.ts";

export function HowToPlay({ settings }: { settings: AnySettings }) {
  return (
    <WithPlayScreens tag={tagOf(settings)}>
      {({ Lesson }) => Lesson ? <Lesson settings={settings} /> : <p>{gamePitch(settings.game)}</p>}
    </WithPlayScreens>
  );
}
