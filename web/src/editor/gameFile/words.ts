/** `flipNewTop` reads "Flip new top". */
export function readable(key: string): string {
  const words = key.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** "a, b and c". */
export const inWords = (items: readonly string[], last = "and"): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : (items[0] ?? "");

export const reasonOf = (failure: unknown): string => (failure instanceof Error ? failure.message : String(failure));
