/** How a model's settings are presented. One that a design does not mention still gets a control, from the schema. */

import type { ComponentType } from "react";
import type { Options } from "../../../ui/inputs";
import type { Offers } from "../../gameFile/offers";
import type { Slot } from "../../gameFile/slot";

/** Worked out from the settings that one is among. */
export type From<Value> = (owner: Slot, offers: Offers) => Value;

export interface ControlProps {
  slot: Slot;
  label: string;
  look: Look;
}

export interface Look {
  readonly label?: string | From<string>;
  /** What holds while it is empty. */
  readonly hint?: string | From<string>;
  readonly unit?: string;
  /** For each value of a choice, in the order to offer them. */
  readonly words?: Readonly<Record<string, string>>;
  readonly choices?: From<Options<string>>;
  /** Of a list of words: whether one may be in it more than once. */
  readonly repeats?: boolean;
  /** For free text. */
  readonly suggestions?: From<readonly string[]>;
  /** The two numbers of a pair. */
  readonly parts?: readonly [string, string];
  /** Whether it applies. One that does not is still shown while it has a value, so that the value can be taken out. */
  readonly when?: From<boolean>;
  /** Whether it is out of reach here, whatever its value. */
  readonly barred?: From<boolean>;
  /** It has no way back to a default. */
  readonly needed?: From<boolean>;
  readonly control?: ComponentType<ControlProps>;
  /** Where its label goes, if not beside it. */
  readonly caption?: "above" | "none";
  /** Of the settings in it, or in each of its entries. */
  readonly design?: Design;
  /** Of a list: what one entry is called, how it reads when folded, and a new one. */
  readonly entry?: string;
  readonly summary?: (entry: Slot, offers: Offers) => string;
  readonly fresh?: (list: Slot, offers: Offers) => unknown;
}

export interface Section {
  /** Without one, it cannot be folded. */
  readonly title?: string;
  readonly isOpen?: boolean;
  /** Whether it starts open if one of its settings has a value. */
  readonly opensIfSet?: boolean;
  readonly looks: Readonly<Record<string, Look>>;
}

/** It may mention settings that a model lacks, so that one design serves a family of models. */
export type Design = readonly Section[];

export const plainly = (looks: Section["looks"]): Design => [{ looks }];

export const always = (): boolean => true;

export const said = (words: string | From<string> | undefined, slot: Slot, offers: Offers): string | undefined =>
  typeof words === "function" ? words(slot.owner ?? slot, offers) : words;

export const MILLIMETRES: Look = { unit: "mm" };
export const POINT: Look = { parts: ["x", "y"], unit: "mm" };
export const SIZE: Look = { parts: ["width", "height"], unit: "mm" };
export const ANGLE: Look = { label: "Rotation", unit: "°" };
export const SIDE_UP: Look = { label: "Side up", words: { true: "Face up", false: "Face down" } };
