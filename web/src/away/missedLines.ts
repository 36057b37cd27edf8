/** Works out which lines of the log a player has not seen. The log holds only the latest, and they have no numbers. */

/** Enough lines that a game does not repeat them all. */
export const LINES_REMEMBERED = 20;

/** How many lines at the end of `log` come after `seen`. If that is not found, all of them do. */
export function countMissed(log: readonly string[], seen: readonly string[]): number {
  const start = log.findIndex((_, at) => seen.every((line, offset) => log[at + offset] === line));
  return start < 0 ? log.length : log.length - start - seen.length;
}
