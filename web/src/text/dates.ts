import { counted } from "./counted";

const UNITS = [
  ["minute", 60],
  ["hour", 3600],
  ["day", 86_400],
] as const;
const A_WEEK = 7 * 86_400;

/** `time` is in Unix seconds. */
export function when(time: number): string {
  const seconds = Date.now() / 1000 - time;
  if (seconds > A_WEEK) return new Date(time * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
  const [unit, length] = UNITS.findLast(([, length]) => length <= seconds) ?? [];
  return unit ? `${counted(Math.floor(seconds / length), unit)} ago` : "just now";
}
