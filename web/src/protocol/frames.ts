import { decode } from "@msgpack/msgpack";
import { unzlibSync } from "fflate";
import { decodeMessage, type Message } from "./wire.generated";

/** The first byte of a large frame, which is compressed. */
const DEFLATED = 0x78;

export function decodeFrame(frame: ArrayBuffer | Uint8Array): Message[] {
  const bytes = frame instanceof Uint8Array ? frame : new Uint8Array(frame);
  return (decode(bytes[0] === DEFLATED ? unzlibSync(bytes) : bytes) as unknown[]).map(decodeMessage);
}
