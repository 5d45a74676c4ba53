/** Faces and reactions, as they are fetched when first wanted. */

export { FaceSheet } from "./FaceSheet.tsx";
export { float } from "./floating.tsx";
export { Tray } from "./Tray.tsx";
