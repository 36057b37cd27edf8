import type { Look } from "./look";

/** What is printed or written on the side that shows, without its name, and without a corner's index twice. */
export function wordsOn({ face, name, kind, seen, isOwnBack, details }: Look): string {
  // The back that a set of cards shares only names the set.
  const items = seen || isOwnBack || kind !== "card" ? face.items : [];
  const icons = items.map((item) => (item.type === "picture" ? item.word : ""));
  const printed = items.map((item, index) => (item.type === "text" ? item.text.trim() : icons[index]));
  const runs = [...printed, ...(details?.writing ?? [])];
  // An index in two corners is said once, but each icon counts, and so does the number beside it.
  const isByAnIcon = (index: number) => icons[index - 1] || icons[index] || icons[index + 1];
  return runs
    .filter((run, index) => run && (isByAnIcon(index) || (run !== name && runs.indexOf(run) === index)))
    .join(" ");
}
