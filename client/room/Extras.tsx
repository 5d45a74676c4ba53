/** What the lobby keeps folded away: the host's lesson, and "More", which is fetched when opened. */

import { BookOpen, ChevronDown, ChevronUp } from "lucide";
import { useRef, useState } from "preact/hooks";
import { fetchPart } from "../browser/parts.ts";
import { t } from "../browser/text.ts";
import type { SettingsProps } from "../games/contract.ts";
import { usePlayScreens } from "../games/fetching.tsx";
import { type AnySettings, tagOf } from "../games/screens.ts";
import { hasUnsaved } from "../packs/unsaved.ts";
import { Button } from "../ui/Button.tsx";
import { Later, NotYet } from "../ui/Later.tsx";
import { HowToPlay } from "./HowToPlay.tsx";
import { PracticeButton } from "./Practice.tsx";

type Fold = "lesson" | "more";

const ROOM_FOR_A_LESSON = "(min-width: 700px) and (min-height: 700px)";

function openAtFirst(): Fold | null {
  if (hasUnsaved(null)) return "more";
  return matchMedia(ROOM_FOR_A_LESSON).matches ? "lesson" : null;
}

export function Extras(
  { withLesson, ...props }: SettingsProps<AnySettings> & { withLesson: boolean },
) {
  const { settings } = props;
  const [open, setOpen] = useState(openAtFirst);
  const buttons = useRef<HTMLDivElement>(null);
  const pressed = useRef(false);
  // Fetched now, lesson or no lesson, so that the game never waits for them.
  const screens = usePlayScreens(tagOf(settings));
  const lesson = withLesson && open === "lesson";
  function toggle(fold: Fold) {
    pressed.current = true;
    setOpen(open === fold ? null : fold);
  }
  /** On a phone a fold opens below the edge of the screen. */
  function bringUp(fold: HTMLElement | null) {
    if (!fold || !pressed.current) return;
    pressed.current = false;
    buttons.current?.scrollIntoView({ block: "start" });
  }
  return (
    <>
      <div ref={buttons} class="row folds">
        {withLesson && (
          <Button icon={BookOpen} expanded={lesson} onClick={() => toggle("lesson")}>
            {t("how_to_play")}
          </Button>
        )}
        <PracticeButton game={settings.game} />
        <Button
          icon={open === "more" ? ChevronUp : ChevronDown}
          expanded={open === "more"}
          onClick={() => toggle("more")}
        >
          {t("more")}
        </Button>
      </div>
      {withLesson && !lesson && screens === "lost" && <NotYet state="lost" />}
      {lesson && (
        <div ref={bringUp} class="fold">
          <HowToPlay settings={settings} />
        </div>
      )}
      {open === "more" && (
        <Later
          load={() =>
            fetchPart("more", import("../more/More.tsx").then((part) => part.load()), [
              "more",
              "deck",
            ])}
        >
          {({ More }) => (
            <div ref={bringUp} class="fold">
              <More {...props} />
            </div>
          )}
        </Later>
      )}
    </>
  );
}
