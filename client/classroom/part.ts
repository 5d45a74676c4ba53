/** What a classroom adds to the lobby and the way in. */

export { Arrival, Presence } from "./Arrival.tsx";
export { LessonPlan, Projector } from "./LessonPlan.tsx";
export { NameBadge } from "./OwnName.tsx";
