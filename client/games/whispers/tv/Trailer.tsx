/** An umbrella is built, taken for a jellyfish, and built again as one. */

import { t } from "../../../browser/text.ts";
import { Board } from "../../../pictures/Board.tsx";
import { Fitted, Frame } from "../../../tv/props.tsx";
import { Avatar } from "../../../ui/Avatar.tsx";
import { JELLYFISH, UMBRELLA } from "../Cover.tsx";

export function Trailer() {
  return (
    <ol class="parlour-trailer">
      <li>
        <div aria-hidden="true">
          <Frame>
            <Board picture={UMBRELLA} />
          </Frame>
        </div>
        <p>{t("whispers.lesson.build")}</p>
      </li>
      <li>
        <div aria-hidden="true">
          <p class="parlour-bubble">
            <Fitted text={t("whispers.lesson.answer")} width={9} size={2} lines={1} />
          </p>
          <Avatar seat={{ id: 0, avatar: 3, bot: null }} />
        </div>
        <p>{t("whispers.lesson.name")}</p>
      </li>
      <li>
        <div aria-hidden="true">
          <Frame>
            <Board picture={JELLYFISH} />
          </Frame>
        </div>
        <p>{t("whispers.lesson.again")}</p>
      </li>
    </ol>
  );
}
