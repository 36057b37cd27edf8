/** The library of game icons. It is large, so it is fetched only when it is first opened. */

import address from "@iconify-json/game-icons/icons.json?url";

/** Every export of a game repeats it, as the licence asks. */
export const ICON_CREDIT =
  "Icons by Lorc, Delapouite and contributors, from game-icons.net, under CC BY 3.0 (creativecommons.org/licenses/by/3.0).";

/** Each one's drawing, by its name. */
export type IconSet = ReadonlyMap<string, string>;

let fetched: Promise<IconSet> | undefined;

async function fetchIcons(): Promise<IconSet> {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(reply.statusText);
  const { icons }: { icons: Record<string, { body: string }> } = await reply.json();
  return new Map(Object.entries(icons).map(([name, { body }]) => [name, body.replaceAll("currentColor", "#000")]));
}

export function iconSet(): Promise<IconSet> {
  fetched ??= fetchIcons().catch((failure) => {
    fetched = undefined;
    throw failure;
  });
  return fetched;
}

/** The server reads the two marks: one gives it the colour of the text round it, and the other has it credited. */
export const svgOf = (drawing: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" data-ink="text" data-credit="${ICON_CREDIT}">${drawing}</svg>\n`;

/** Those with every word in them. Whole words come first, and then the shorter names. */
export function namesMatching(names: readonly string[], search: string): string[] {
  const words = search
    .toLowerCase()
    .split(/[\s_-]+/)
    .filter(Boolean);
  const wholeWords = (name: string) => words.filter((word) => name.split(/[-_/. ]/).includes(word)).length;
  const found = names.filter((name) => words.every((word) => name.toLowerCase().includes(word)));
  return words.length ? found.sort((a, b) => wholeWords(b) - wholeWords(a) || a.length - b.length) : found;
}
