/** The menu's switches for this screen's sound. */

import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { onTv } from "../browser/address.ts";
import { effectsOn, muted, tvInRoom } from "../browser/sound.ts";
import { t } from "../browser/text.ts";
import { Toggle } from "../ui/Toggle.tsx";
import { musicSwitch } from "./speaker.ts";
import { announcerOn, findVoices, voice } from "./speech.ts";

export function Switches() {
  const tv = onTv.value;
  const why = !tv && tvInRoom.value ? t("sound.left_to_tv") : muted.value && t("sound.muted");
  return (
    <>
      <Switch label={t("sound.music")} hint={tv ? "" : t("sound.one_phone")} of={musicSwitch()} />
      <Switch label={t("sound.effects")} of={effectsOn} />
      {tv && <AnnouncerSwitch />}
      {why && <p class="hint">{why}</p>}
    </>
  );
}

function AnnouncerSwitch() {
  useEffect(findVoices, []);
  const hint = t(voice.value ? "sound.announcer_reads" : "sound.no_voice");
  return <Switch label={t("sound.announcer")} hint={hint} of={announcerOn} />;
}

function Switch({ label, hint, of }: { label: string; hint?: string; of: Signal<boolean> }) {
  function change(on: boolean) {
    of.value = on;
    if (on) muted.value = false;
  }
  return <Toggle label={label} hint={hint} on={of.value} onChange={change} />;
}
