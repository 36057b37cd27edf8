/** What a table of the Studio's own would send a seat, which comes in a reply and not down a socket. */

import { fetchArtBy } from "../../cards/artTiles";
import { declareOwnFonts } from "../../cards/assets";
import { decodeFrame } from "../../protocol/frames";
import type { Message } from "../../protocol/wire.generated";
import { fetchFile } from "./api";

fetchArtBy((token, tile) => fetchFile(`art/${token}?tile=${tile}`));

function bytesOf(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** A game's own, by their tokens. */
export const fetchFonts = (fonts: readonly string[]): void =>
  declareOwnFonts(fonts, (font) => async () => (await fetchFile(`font/${font}`)).arrayBuffer());

/** The frames are in base 64. The game's own fonts are fetched as they are drawn. */
export function messagesIn(frames: readonly string[]): Message[] {
  const messages = frames.flatMap((frame) => decodeFrame(bytesOf(frame)));
  fetchFonts(messages.flatMap((message) => (message.type === "welcome" ? message.fonts : [])));
  return messages;
}
