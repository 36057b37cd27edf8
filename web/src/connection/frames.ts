import { decode } from "@msgpack/msgpack";
import { decodeMessage, type Message } from "./wire.generated";

export function decodeFrame(frame: ArrayBuffer | Uint8Array): Message[] {
  return (decode(frame) as unknown[]).map(decodeMessage);
}
