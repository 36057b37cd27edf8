/** How a set's columns and the schema's fields go together, before they are saved. */

import { Hash, Image, List, type LucideIcon, Type } from "lucide-react";
import { BACK_FIELD } from "../../editor/gameFile/form";
import type { FoundRoles } from "../model/api";
import type { CardField, CardSchema, Roles } from "../model/schema";
import { cellOf, type Sheet, savedHeaders } from "../model/sheet";

/** A column, a declared field, or both. */
export interface Field extends CardField {
  /** Its place among the set's columns, or -1. */
  readonly at: number;
  /** Its place among the schema's `fields`, or -1. */
  readonly declaredAt: number;
}

export const ROLE_NAMES: Record<keyof Roles, string> = {
  title: "Title",
  type: "Type",
  art: "Art",
  count: "Count",
  key: "Key",
};

export const TYPE_ICONS: Record<NonNullable<Field["type"]>, LucideIcon> = {
  text: Type,
  number: Hash,
  select: List,
  image: Image,
};

/** With no Art role yet, a column is taken for it by its header, as it will be once it has pictures. */
export const takesPictures = ({ key, type }: Field, roles: FoundRoles): boolean =>
  type === "image" ||
  key === roles.art ||
  key === BACK_FIELD ||
  (!roles.art && /^(art|artwork|image|picture)$/i.test(key));

export const isSameName = (one: string, other: string): boolean =>
  one.trim().toLowerCase() === other.trim().toLowerCase();

/** The columns in order, then the declared fields that this set lacks. */
export function fieldsOf(sheet: Sheet | undefined, { fields = [], roles = {} }: CardSchema): Field[] {
  const inColumns = (sheet ? savedHeaders(sheet) : []).map((column, at) => {
    const declaredAt = fields.findIndex((field) => isSameName(field.column ?? field.key, column));
    const key = Object.values(roles).find((role) => role && isSameName(role, column)) ?? column;
    return { key, ...fields[declaredAt], at, declaredAt };
  });
  const others = fields.map((field, declaredAt) => ({ ...field, at: -1, declaredAt }));
  return [...inColumns, ...others.filter((field) => inColumns.every((each) => each.declaredAt !== field.declaredAt))];
}

export function keysOf(sheets: Iterable<Sheet>, schema: CardSchema): string[] {
  return [...new Set([...sheets, undefined].flatMap((sheet) => fieldsOf(sheet, schema).map(({ key }) => key)))];
}

export function rolesOf(sheet: Sheet | undefined, schema: CardSchema): FoundRoles {
  return { ...sheet?.file.roles, ...Object.fromEntries(Object.entries(schema.roles ?? {}).filter(([, key]) => key)) };
}

/** Its options, or else the words in its column, unless those are too many to be a choice. */
export function wordsOf(field: Field | undefined, sheet: Sheet | undefined, most = 40): readonly string[] {
  if (!field || field.options?.length) return field?.options ?? [];
  const words = new Set<string>();
  for (const row of sheet?.rows ?? []) {
    if (cellOf(row, field.at).trim()) words.add(cellOf(row, field.at).trim());
    if (words.size > most) return [];
  }
  return [...words];
}

const NUMBER = /^([Xx*]?|[-+−]?(\d+|\d*(\.|,(?!\d{3}$))\d+))$/;

/** Why a cell does not suit its field, or nothing. The server has the last word, at a save. */
export function faultOf(field: Field, text: string): string {
  if (field.type === "number" && !NUMBER.test(text.trim())) return "This field holds a number, X, * or nothing.";
  const options = field.type === "select" && text.trim() ? (field.options ?? []) : [];
  return options.length && !options.some((option) => isSameName(option, text)) ? "This is not among the options." : "";
}
