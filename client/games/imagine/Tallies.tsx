/** How many of a side's secrets have been guessed. The game ends when each has two. */

import { t } from "../../browser/text.ts";
import type { Imagine } from "../../protocol.gen.ts";
import type { SideProps } from "../contract.ts";

type Props = SideProps<Imagine.View>;

function successes({ view, seats }: Props): number {
  return seats.reduce((total, seat) => total + (view.successes[seat] ?? 0), 0);
}

export function Holdings(props: Props) {
  if (props.view.turns_together || props.view.quiz_length) return null;
  const count = successes(props);
  const label = t("imagine.successes", { count });
  return (
    <span class="successes" role="img" aria-label={label} title={label}>
      {[1, 2].map((n) => <i key={n} data-won={n <= count || undefined} />)}
    </span>
  );
}

export function Summary(props: Props) {
  const { view: { quiz_length, scene }, seats } = props;
  if (quiz_length && scene.type === "gallery") {
    const guessed = scene.turns.filter(({ solvers }) => solvers.some((id) => seats.includes(id)));
    const values = { count: guessed.length, all: scene.turns.length };
    return <small class="summary">{t("imagine.guessed", values)}</small>;
  }
  return <small class="summary">{t("imagine.successes", { count: successes(props) })}</small>;
}
