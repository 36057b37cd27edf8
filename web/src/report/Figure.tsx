/** One figure: its value, a bar with its interval, and its sample size. */

import type { Estimate } from "../connection/reports";

const asShare = (value: number): string => `${Math.round(value * 100)}%`;

const asNumber = (value: number): string =>
  value.toLocaleString(undefined, { maximumFractionDigits: Math.abs(value) < 100 ? 1 : 0 });

interface FigureProps {
  estimate: Estimate | undefined;
  /** The ends of the bar. Without it, the figure is a share. */
  range?: readonly [number, number];
  /** What chance would give. */
  expected?: number | null;
  /** There is nothing to compare it with, so a bar would say nothing. */
  standsAlone?: boolean;
}

export function Figure({ estimate, range, expected, standsAlone }: FigureProps) {
  if (!estimate || estimate.value === null)
    return (
      <span className="figure soft">
        <b>–</b>
      </span>
    );
  const { n, value, low, high } = estimate;
  const [[least, most], show] = range ? [range, asNumber] : [[0, 1] as const, asShare];
  const at = (point: number) => (100 * (Math.min(Math.max(point, least), most) - least)) / (most - least || 1);
  return (
    <span className="figure">
      <b>{show(value)}</b>
      <span className="figure-bar" hidden={standsAlone} aria-hidden>
        <i className="amount" style={{ width: `${at(value)}%` }} />
        {low !== null && high !== null && (
          <i className="interval" style={{ left: `${at(low)}%`, width: `${at(high) - at(low)}%` }} />
        )}
        {typeof expected === "number" && <i className="by-chance" style={{ left: `${at(expected)}%` }} />}
      </span>
      <small className="soft">
        {low !== null && high !== null && `${show(low)} to ${show(high)} · `}n={n}
      </small>
    </span>
  );
}

/** One scale for figures that stand side by side. */
export function rangeOf(estimates: readonly (Estimate | undefined)[]): [number, number] {
  const ends = estimates.flatMap((each) =>
    each?.value == null ? [] : [each.low ?? each.value, each.high ?? each.value],
  );
  return [Math.min(0, ...ends), Math.max(0, ...ends)];
}
