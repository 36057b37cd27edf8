// Runs every chosen case at every chosen size, each in a fresh process, and prints the report.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { CASES } from "./harness/cases.mjs";
import { readOptions } from "./harness/options.mjs";
import { report } from "./harness/report.mjs";
import { machineTicks, stolenShareSince } from "./harness/usage.mjs";

const harnessFor = (name) => fileURLToPath(new URL(`harness/${CASES[name].tables ? "crowd" : "measure"}.mjs`, import.meta.url));

const { cases, sizes, repeats, actions, seconds, scratch, save } = readOptions(process.argv.slice(2));
const start = machineTicks();
const runs = [];
const failures = [];
const sizesOf = (name) => CASES[name].sizes ?? sizes;
const total = repeats * cases.flatMap(sizesOf).length;

// Repeats are outermost, so that a slow spell of the machine falls on every case and not on one.
for (let repeat = 1; repeat <= repeats; repeat++) {
  for (const name of cases) {
    for (const size of sizesOf(name)) {
      const label = `${name} at ${size} pieces, repeat ${repeat}`;
      console.error(`[${runs.length + failures.length + 1}/${total}] ${label}`);
      const run = await measure({ name, size, actions, seconds, scratch });
      if (run) runs.push(run);
      else failures.push(label);
      if (run && save) fs.appendFileSync(save, `${JSON.stringify(run)}\n`);
    }
  }
}
console.log(report(runs, failures, stolenShareSince(start)));
process.exitCode = failures.length ? 1 : 0;

async function measure(plan) {
  const child = spawn(process.execPath, [harnessFor(plan.name), JSON.stringify(plan)], { stdio: ["ignore", "pipe", "inherit"] });
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  return status === 0 ? JSON.parse(output) : null;
}
