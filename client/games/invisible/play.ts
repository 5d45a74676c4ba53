/** Invisible's play screens. */

export { TieBreak as Recap } from "./Everyone.tsx";
export { Headline } from "./Headline.tsx";
export { Lesson } from "./Lesson.tsx";
export { Table } from "./Table.tsx";
export { Holdings, Summary } from "./Tallies.tsx";
