/** The lesson, which here begins with a choice of secrets. */

import { t } from "../../../../browser/text.ts";
import { Acts } from "../../tv/Trailer.tsx";

const STEPS = ["choose", "build", "guess"] as const;
const OFFERS = ["imagine.tv.offer.1", "imagine.lesson.answer", "imagine.tv.offer.2"] as const;

export function Trailer() {
  return (
    <Acts captions={STEPS.map((step) => t(`imagine.at_once.lesson.${step}`))}>
      {OFFERS.map((offer) => <p key={offer} class="offer">{t(offer)}</p>)}
    </Acts>
  );
}
