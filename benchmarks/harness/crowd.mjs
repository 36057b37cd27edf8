// One run with many tables on a server or a cluster. Prints one line of JSON, unless any check fails.
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CASES } from "./cases.mjs";
import { modelAfter } from "./model.mjs";
import { Party } from "./party.mjs";
import { cpuMicroseconds, residentMebibytes } from "./usage.mjs";
import { ACTOR, seeded, workload } from "./workload.mjs";

const WARM_UP_SECONDS = 3;
const IDLE_ACTIONS = 200;
const DRAG = { steps: 8, millisecondsApart: 40 };
const MOST_ACTIONS_A_SECOND = 30_000;
const SECONDS_IN_ALL = 900;

const plan = JSON.parse(process.argv[2]);
const { server: family, mode, tables, isPaced, seconds: usualSeconds } = CASES[plan.name];
const seconds = plan.seconds ?? usualSeconds(plan.size);
const most = Math.ceil(((seconds + WARM_UP_SECONDS) * (isPaced ? tables : MOST_ACTIONS_A_SECOND)) / tables);
const { opening, actions } = workload(plan.size, most + IDLE_ACTIONS);

const folder = fs.mkdtempSync(path.join(plan.scratch, "run-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));
setTimeout(() => {
  throw new Error(`The run did not finish in ${SECONDS_IN_ALL} s.`);
}, SECONDS_IN_ALL * 1000);

const { startMany, join } = await import(`../servers/${family}/driver.mjs`);
const server = await startMany({ opening, mode, folder });
const parties = [await seated(0)];
const idle = [];
while (isPaced && idle.length < IDLE_ACTIONS) {
  idle.push(await timed(parties[0]));
  await sleep(10);
}
const memoryWithOne = residentMebibytes(server.pid);
while (parties.length < tables) parties.push(await seated(parties.length));

await play(WARM_UP_SECONDS);
const [cpuBefore, began] = [cpuMicroseconds(server.pid), performance.now()];
const latencies = await play(seconds);
const [cpu, took] = [cpuMicroseconds(server.pid) - cpuBefore, (performance.now() - began) / 1000];
const rssMebibytes = residentMebibytes(server.pid);

await sleep(200);
for (const { clients, sent } of parties) {
  const model = modelAfter(opening, actions.slice(0, sent));
  for (const client of clients) client.check(model);
}
const run = {
  name: plan.name,
  size: plan.size,
  tables,
  actions: latencies.length,
  perSecond: latencies.length / took,
  cpuMicroseconds: cpu / latencies.length,
  p50: percentile(latencies, 0.5),
  p99: percentile(latencies, 0.99),
  rssMebibytes,
  megabytesPerTable: ((rssMebibytes - memoryWithOne) * 2 ** 20) / 1e6 / (tables - 1),
  ...(isPaced && { idleP99: percentile(idle, 0.99) }),
};
process.stdout.write(`${JSON.stringify(run)}\n`, () => process.exit(0));

async function seated(number) {
  const [party, table] = [new Party(), await server.table(number)];
  await party.seat((seat, applied) => join(table, seat, applied));
  return party;
}

async function timed(party) {
  const sentAt = performance.now();
  await party.perform(actions[party.sent]);
  return performance.now() - sentAt;
}

/** A paced table acts once a second, at a moment of its own. Any other acts as soon as all have seen the last. */
async function play(limitSeconds) {
  const [start, random, played] = [performance.now(), seeded(1), []];
  const end = start + limitSeconds * 1000;
  const atOneTable = async (party) => {
    for (let due = start + random(1000); (isPaced ? due : performance.now()) < end; due += 1000) {
      if (isPaced) await sleep(Math.max(due - performance.now(), 0)).then(() => drag(party));
      played.push(await timed(party));
    }
  };
  await Promise.all(parties.map(atOneTable));
  return played;
}

async function drag(party) {
  const [action, actor] = [actions[party.sent], party.clients[ACTOR]];
  if (action.t !== "move") return;
  actor.pickUp(action);
  for (let step = DRAG.steps; step > 0; step--) {
    actor.point({ x: action.x + step, y: action.y });
    await sleep(DRAG.millisecondsApart);
  }
}

function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
}
