import { LINES_SPARED, LOG_LENGTH } from "./wire.generated";

/**
 * It keeps the latest lines, but spares the last few of each voice, so that no one can flush out the rest. The server
 * keeps the same, in protocol/scrollback.py.
 */
export function scrolledBack<Line>(kept: readonly Line[], added: readonly Line[], voice: (line: Line) => unknown) {
  const lines = [...kept];
  for (const line of added) {
    if (lines.push(line) <= LOG_LENGTH) continue;
    const counts = new Map<unknown, number>();
    for (const each of lines) counts.set(voice(each), (counts.get(voice(each)) ?? 0) + 1);
    const oldest = lines.findIndex((each) => (counts.get(voice(each)) ?? 0) > LINES_SPARED);
    lines.splice(Math.max(oldest, 0), 1);
  }
  return lines;
}
