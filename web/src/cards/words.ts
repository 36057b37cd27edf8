import type { Look } from "./look";

/** What is printed or written on the side that shows, without its name, and without a corner's index twice. */
export function wordsOn({ face, name, seen, details }: Look): string {
  const printed = seen ? face.items.flatMap((item) => (item.type === "text" ? [item.text.trim()] : [])) : [];
  const runs = new Set([...printed, ...(details?.writing ?? [])]);
  return [...runs].filter((run) => run && run !== name).join(" ");
}
