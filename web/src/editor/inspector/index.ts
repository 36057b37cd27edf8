export { GameOutline } from "./GameOutline";
export { Inspector } from "./Inspector";
