/** `cardSchema.json` as the file has it: defaults are left out, and shorthand (one word for a list) is spelled out. */

import type { CardSchema } from "./schema.generated";

export * from "./schema.generated";

export type SectionName = Exclude<keyof CardSchema, "format">;

/** Undefined, or an empty list, takes the section out of the file. */
export type ChangeSection<Owned extends SectionName> = <Name extends Owned>(
  section: Name,
  value: CardSchema[Name],
) => void;
