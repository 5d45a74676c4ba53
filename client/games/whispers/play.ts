/** The play screens of Whispers. */

export { Recap } from "./Chains.tsx";
export { Headline } from "./Headline.tsx";
export { Lesson } from "./Lesson.tsx";
export { Table } from "./Table.tsx";
