export { GameOutline } from "./GameOutline";
export { Inspector } from "./Inspector";
export { dropOnGame } from "./importing";
export { Named } from "./inspecting";
