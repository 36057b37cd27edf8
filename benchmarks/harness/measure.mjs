// One run: a fresh server, four clients, a workload. Prints one line of JSON, unless any check fails.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CASES } from "./cases.mjs";
import { modelAfter } from "./model.mjs";
import { Party } from "./party.mjs";
import { SEATS } from "./rules.mjs";
import { bytesReceived, socketCount } from "./traffic.mjs";
import { cpuMicroseconds, residentMebibytes } from "./usage.mjs";

const WARM_UP_SHARE = 0.2;
// The slow peers need this long for V8 to compile their hot paths.
const LEAST_WARM_UP_LIMIT_SECONDS = 2;
const SECONDS_TO_SET_UP = 180;
const SECONDS_TO_SPARE = 20;
const MILLISECONDS_FOR_LATE_FRAMES = 150;

const plan = JSON.parse(process.argv[2]);
const { server: family, mode, seconds: usualSeconds, workload: kind = "workload" } = CASES[plan.name];
const { workload } = await import(`./${kind}.mjs`);
const seconds = plan.seconds ?? usualSeconds(plan.size);
const warmUpCount = Math.ceil(plan.actions * WARM_UP_SHARE);
const warmUpSeconds = Math.max(LEAST_WARM_UP_LIMIT_SECONDS, seconds * WARM_UP_SHARE);
const { opening, actions, board } = workload(plan.size, warmUpCount + plan.actions);

const folder = fs.mkdtempSync(path.join(plan.scratch, "run-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

const { start, join } = await import(`../servers/${family}/driver.mjs`);
const party = new Party();
const server = await within(SECONDS_TO_SET_UP, "Starting the server", start({ opening, board, mode, folder }));
const seating = party.seat((seat, applied) => join(server, seat, applied));
await within(SECONDS_TO_SET_UP, "Joining", seating);
assert.equal(socketCount(), SEATS, "Each client must have one socket whose bytes are counted.");
await sleep(MILLISECONDS_FOR_LATE_FRAMES);
const joinBytes = bytesReceived() / SEATS;

await within(warmUpSeconds + SECONDS_TO_SPARE, "Warming up", play(warmUpCount, warmUpSeconds));
const cpuBefore = cpuMicroseconds(server.pid);
const samples = await within(seconds + SECONDS_TO_SPARE, "Playing", play(plan.actions, seconds));
const cpu = cpuMicroseconds(server.pid) - cpuBefore;
const rssMebibytes = residentMebibytes(server.pid);

await sleep(MILLISECONDS_FOR_LATE_FRAMES);
const sent = actions.slice(0, party.sent);
const model = board ? { ...modelAfter(opening, []), board: { ...board, ...sent.at(-1) } } : modelAfter(opening, sent);
for (const client of party.clients) client.check(model);

const latencies = samples.map((sample) => sample.milliseconds).sort((a, b) => a - b);
const run = {
  name: plan.name,
  size: plan.size,
  actions: samples.length,
  cpuMicroseconds: cpu / samples.length,
  bytesPerMove: bytesPerClient(samples.filter((sample) => sample.kind === "move")),
  bytesPerAction: bytesPerClient(samples),
  p50: latencies[Math.floor(samples.length * 0.5)],
  p99: latencies[Math.floor(samples.length * 0.99)],
  joinBytes,
  rssMebibytes,
  leakedOnJoining: party.clients.some((client) => client.leakedOnJoining),
};
process.stdout.write(`${JSON.stringify(run)}\n`, () => process.exit(0));

async function play(count, limitSeconds) {
  const played = [];
  const end = performance.now() + limitSeconds * 1000;
  while (played.length < count && performance.now() < end) {
    const action = actions[party.sent];
    const bytesBefore = bytesReceived();
    const sentAt = performance.now();
    await party.perform(action);
    played.push({ kind: action.t, milliseconds: performance.now() - sentAt, bytes: bytesReceived() - bytesBefore });
  }
  return played;
}

function bytesPerClient(played) {
  assert(played.length > 0, "The run was too short to hold a move.");
  return played.reduce((total, sample) => total + sample.bytes, 0) / played.length / SEATS;
}

/** The peers answer a refused action with silence, so this is also how their refusals fail a run. */
function within(limitSeconds, what, work) {
  const timer = setTimeout(() => {
    throw new Error(`${what} did not finish in ${limitSeconds} s, with ${party.sent} actions sent.`);
  }, limitSeconds * 1000);
  return work.finally(() => clearTimeout(timer));
}
