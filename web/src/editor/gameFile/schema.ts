/** Reading the JSON Schema of `game.yaml`: what a value is, and its shorthand. */

import { isKeys, valueAt } from "./form";
import { GAME_SCHEMA } from "./gameSchema.generated";

export interface Schema {
  readonly $ref?: string;
  /** The first is the full way to write it. */
  readonly anyOf?: readonly Schema[];
  readonly type?: string | readonly string[];
  readonly enum?: readonly (string | number)[];
  readonly format?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema | false;
  readonly items?: Schema;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly maxLength?: number;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly default?: unknown;
  readonly description?: string;
  readonly "x-shortFor"?: string;
  readonly [other: string]: unknown;
}

/** The full form of a value, with references followed. */
export interface Shape extends Schema {
  /** The name of its model, if it has one. */
  readonly model?: string;
  readonly others: readonly Schema[];
}

export type Keys = Readonly<Record<string, unknown>>;

export const keysOf = (value: unknown): Keys => (isKeys(value) ? value : {});
export const listOf = (value: unknown): readonly unknown[] =>
  Array.isArray(value) ? value : value == null ? [] : [value];
export const wordsOf = (value: unknown): string[] => listOf(value).map((each) => String(each ?? ""));
export const typeOf = ({ type }: Schema): string | undefined => (typeof type === "string" ? type : type?.[0]);
export const isPair = (schema: Schema): boolean => schema.minItems === 2 && schema.maxItems === 2;

export function pairOf(value: unknown): readonly [number, number] | undefined {
  if (typeof value === "number") return [value, value];
  return Array.isArray(value) && value.length === 2 ? [Number(value[0]) || 0, Number(value[1]) || 0] : undefined;
}

/** A component's shape depends on its `kind`, and an amount's on whether it is written as keys. */
export function shapeOf({ $ref, anyOf, ...own }: Schema, written?: unknown): Shape {
  if ($ref) {
    const path = $ref.split("/").slice(1);
    const model = path.length === 2 ? { model: path[1] } : {};
    return { ...shapeOf(valueAt(GAME_SCHEMA, path) as Schema, written), ...model, ...own };
  }
  if (!anyOf) return { others: [], ...own };
  const { kind } = keysOf(written);
  const ofItsKind = kind ? anyOf.find((each) => shapeOf(each).properties?.kind?.enum?.[0] === kind) : undefined;
  const withKeys = isKeys(written) && typeOf(anyOf[0] ?? {}) !== "object" ? anyOf.find((each) => each.$ref) : undefined;
  const full = shapeOf(ofItsKind ?? withKeys ?? anyOf[0] ?? {}, written);
  return { ...full, ...own, others: [...full.others, ...anyOf.slice(1)] };
}

export function schemaWithin(shape: Shape, key: string | number): Schema {
  if (typeof key === "number") return shape.items ?? {};
  return (valueAt(shape.properties, [key]) as Schema | undefined) ?? (shape.additionalProperties || {});
}

const shortKeyOf = ({ others }: Shape) => others.find((each) => each["x-shortFor"])?.["x-shortFor"];

export function spelledOut(shape: Shape, written: unknown): unknown {
  if (written == null) return undefined;
  if (typeOf(shape) === "array") return isPair(shape) ? pairOf(written) : listOf(written);
  if (typeOf(shape) !== "object" || isKeys(written)) return written;
  const key = shortKeyOf(shape);
  return key ? { [key]: written } : Object.fromEntries(wordsOf(written).map((name) => [name, {}]));
}

/** As someone who edits the file would write it. */
export function shortened(shape: Shape, value: unknown): unknown {
  if (isKeys(value)) {
    const key = shortKeyOf(shape);
    return key && String(Object.keys(value)) === key ? value[key] : value;
  }
  if (!Array.isArray(value) || typeOf(shape) !== "array" || !shape.others.some(({ type }) => type !== "null")) {
    return value;
  }
  return (isPair(shape) ? value[0] === value[1] : value.length === 1) ? value[0] : value;
}
