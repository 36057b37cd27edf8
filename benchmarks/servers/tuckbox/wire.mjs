// Reads tuckbox's frames. Positions come from the server's own definitions; a name that is gone fails at once.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { inflateSync } from "node:zlib";
import { Decoder } from "@msgpack/msgpack";

const { protocol, structs } = JSON.parse(execFileSync("python", [`${import.meta.dirname}/wire_layout.py`]));

export const PROTOCOL = protocol;
export const UNITS_PER_MILLIMETRE = 100;
export const OPEN_TABLE = 0;

export const read = {
  Patch: reader("Patch", "slides log pieces gone counts spaces"),
  Done: reader("Done", "number"),
  Refusal: reader("Refusal", "reason"),
  Closed: reader("Closed", "reason"),
  Faces: reader("Faces", "faces"),
  Welcome: reader("Welcome", "seat"),
  CardFace: reader("CardFace", "card name face"),
  PieceView: reader("PieceView", "id component x y z card face_up space rotation count"),
  Slide: reader("Slide", "id x y z"),
  SpaceOutline: reader("SpaceOutline", "id name seat"),
  SpaceCount: reader("SpaceCount", "space count"),
  Line: reader("Line", "text"),
};

const DEFLATED = 0x78;
const decoder = new Decoder();
const kinds = new Map(Object.entries(structs).map(([name, { tag }]) => [tag, name]));

/** Each as its kind and, where `read` has that kind, its fields. */
export function messagesIn(frame) {
  return decoder.decode(frame[0] === DEFLATED ? inflateSync(frame) : frame).map((values) => {
    const kind = kinds.get(values[0]);
    assert(kind, "A frame holds something that is not a message.");
    return [kind, read[kind]?.(values)];
  });
}

function reader(struct, names) {
  const fields = names.split(" ").map((name) => {
    const field = structs[struct]?.fields[name];
    assert(field, `The protocol no longer has ${struct}.${name}: update ${import.meta.filename}.`);
    return { name, ...field };
  });
  return (values) => {
    assert(Array.isArray(values), `${struct} is no longer sent as an array.`);
    const record = {};
    for (const field of fields) record[field.name] = field.place < values.length ? values[field.place] : field.default;
    return record;
  };
}
