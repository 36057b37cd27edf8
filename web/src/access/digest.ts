const MOST_TOLD = 3;

/** What to say of the lines that have gathered: the latest few, each once, after a count of those left out. */
export function digest(lines: readonly string[]): string {
  const distinct = [...new Set(lines.toReversed())].reverse();
  const skipped = distinct.length - MOST_TOLD;
  return (skipped > 1 ? [`${skipped} more in the log.`, ...distinct.slice(-MOST_TOLD)] : distinct).join(" ");
}
