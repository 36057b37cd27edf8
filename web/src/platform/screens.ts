/** The kinds of screen that get a layout of their own. styles/phone.css draws the same lines. */

import type { Size } from "../geometry/pose";

/** A phone held upright. */
export const isNarrow = ({ width }: Size): boolean => width < 640;

/** A phone on its side. */
export const isShort = (screen: Size): boolean => screen.height < 460 && !isNarrow(screen);

/** Its main pointer is a finger, and it probably has no keys. */
export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;
