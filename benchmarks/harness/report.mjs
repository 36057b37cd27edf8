// Runs to Markdown: medians over the repeats, then the targets.
import os from "node:os";
import { TARGETS } from "./targets.mjs";

const COLUMNS = {
  case: (cell) => cell.name,
  pieces: (cell) => whole(cell.size),
  runs: (cell) => cell.runs.length,
  "actions/run": (cell) => whole(cell.actions),
  "CPU µs/action (min–max)": (cell) => `${rounded(cell.cpuMicroseconds)} (${cpuRange(cell.runs)})`,
  "B/client/move": (cell) => rounded(cell.bytesPerMove),
  "B/client/action": (cell) => rounded(cell.bytesPerAction),
  "p50 ms": (cell) => rounded(cell.p50),
  "p99 ms": (cell) => rounded(cell.p99),
  "join kB": (cell) => rounded(cell.joinBytes / 1000),
  "RSS MiB": (cell) => rounded(cell.rssMebibytes),
};

const CROWD_COLUMNS = {
  case: COLUMNS.case,
  tables: (cell) => whole(cell.tables),
  "pieces each": COLUMNS.pieces,
  "actions/s": (cell) => whole(cell.perSecond),
  "CPU µs/action (min–max)": COLUMNS["CPU µs/action (min–max)"],
  "p50 ms": COLUMNS["p50 ms"],
  "p99 ms": COLUMNS["p99 ms"],
  "idle p99 ms": (cell) => (cell.idleP99 ? rounded(cell.idleP99) : "–"),
  "MB/table": (cell) => rounded(cell.megabytesPerTable),
};

export function report(runs, failures, stolenShare) {
  const cells = [...Map.groupBy(runs, (run) => `${run.name} ${run.size}`).values()].map(medians);
  const findCell = (name, size) => cells.find((cell) => cell.name === name && cell.size === size);
  const figures = (columns, some) =>
    some.length && table(Object.keys(columns), some.map((cell) => Object.values(columns).map((column) => column(cell))));
  const verdicts = TARGETS.map((target) => verdict(target, target.value(findCell)));
  const leaky = [...new Set(runs.filter((run) => run.leakedOnJoining).map((run) => run.name))];
  return [
    `${os.availableParallelism()} cores of ${os.cpus()[0].model}, Linux ${os.release()}, Node ${process.versions.node}.`,
    `Steal time was ${Math.round(100 * stolenShare)}% of the CPU time that this machine asked for.`,
    figures(COLUMNS, cells.filter((cell) => !cell.tables)),
    figures(CROWD_COLUMNS, cells.filter((cell) => cell.tables)),
    table(["target", "limit", "measured", "verdict"], verdicts),
    leaky.length && `The join message held faces hidden from its seat: ${leaky.join(", ")}.`,
    failures.length && `FAILED, and left out above: ${failures.join("; ")}.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function medians(runs) {
  const measures = Object.keys(runs[0]).filter((field) => typeof runs[0][field] === "number");
  const middles = measures.map((field) => [field, median(runs.map((run) => run[field]))]);
  return { name: runs[0].name, runs, ...Object.fromEntries(middles) };
}

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function verdict({ what, atLeast, atMost }, value) {
  if (atLeast === undefined && atMost === undefined) return [what, "–", Number.isFinite(value) ? rounded(value) : "–", "–"];
  const limit = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  if (!Number.isFinite(value)) return [what, limit, "–", "not measured"];
  const met = atLeast === undefined ? value <= atMost : value >= atLeast;
  return [what, limit, rounded(value), met ? "met" : "**missed**"];
}

function cpuRange(runs) {
  const values = runs.map((run) => run.cpuMicroseconds);
  return `${rounded(Math.min(...values))}–${rounded(Math.max(...values))}`;
}

function table(headings, rows) {
  const alignments = headings.map((_, column) => (column ? "--:" : "---"));
  return [headings, alignments, ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

const whole = (value) => Math.round(value).toLocaleString("en-US");

const rounded = (value) => (value >= 100 ? whole(value) : value.toPrecision(value >= 1 ? 3 : 2));
