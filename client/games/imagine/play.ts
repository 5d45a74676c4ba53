/** Imagine's play screens. */

export { Practice } from "../../pictures/studio/Practice.tsx";
export { Headline } from "./Headline.tsx";
export { Lesson } from "./Lesson.tsx";
export { Table } from "./Table.tsx";
export { Holdings, Summary } from "./Tallies.tsx";
