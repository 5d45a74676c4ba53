/** Invisible's play screens. */

export { Headline } from "./Headline.tsx";
export { Lesson } from "./Lesson.tsx";
export { Table } from "./Table.tsx";
export { Holdings, Summary } from "./Tallies.tsx";
