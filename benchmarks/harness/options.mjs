// The command line.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { CASES } from "./cases.mjs";
import { MAX_PIECES, MIN_PIECES } from "./workload.mjs";

const OPTIONS = {
  cases: { type: "string", default: Object.keys(CASES).join(",") },
  sizes: { type: "string", default: "200,2000,20000" },
  repeats: { type: "string", default: "3" },
  actions: { type: "string", default: "15000" },
  seconds: { type: "string" },
  scratch: { type: "string", default: fileURLToPath(new URL("../.scratch", import.meta.url)) },
  save: { type: "string" },
  help: { type: "boolean" },
};

const USAGE = `usage: benchmarks/run.sh [options]

  --cases A,B     default: ${OPTIONS.cases.default}
  --sizes N,N     pieces on the table, ${MIN_PIECES} to ${MAX_PIECES}; default: ${OPTIONS.sizes.default}
  --repeats N     default: ${OPTIONS.repeats.default}
  --actions N     measured actions in a run; default: ${OPTIONS.actions.default}
  --seconds N     end each run's measuring after this long, in place of the case's own limit
  --scratch DIR   where the databases go, on the disk to be measured; default: benchmarks/.scratch
  --save FILE     also append each run to this file, as a line of JSON`;

// From linux/magic.h: tmpfs and ramfs, where a commit would cost nothing.
const MEMORY_FILE_SYSTEMS = [0x01021994, 0x858458f6];

export function readOptions(args) {
  try {
    const { values } = parseArgs({ args, options: OPTIONS });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    if (process.platform !== "linux") throw new Error("The benchmark reads /proc, so it runs on Linux only.");
    return {
      cases: listed(values.cases).map(knownCase),
      sizes: listed(values.sizes).map((size) => wholeNumber("--sizes", size, MIN_PIECES, MAX_PIECES)),
      repeats: wholeNumber("--repeats", values.repeats, 1, 25),
      actions: wholeNumber("--actions", values.actions, 10, 500_000),
      seconds: values.seconds === undefined ? undefined : wholeNumber("--seconds", values.seconds, 1, 600),
      scratch: folderOnDisk(values.scratch),
      save: values.save,
    };
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`);
    process.exit(2);
  }
}

const listed = (text) => [...new Set(text.split(","))];

function knownCase(name) {
  if (!Object.hasOwn(CASES, name)) throw new Error(`There is no case named "${name}".`);
  return name;
}

function wholeNumber(option, text, least, most) {
  const value = Number(text);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`${option} takes whole numbers from ${least} to ${most}, not "${text}".`);
}

function folderOnDisk(folder) {
  fs.mkdirSync(folder, { recursive: true });
  if (MEMORY_FILE_SYSTEMS.includes(fs.statfsSync(folder).type)) {
    throw new Error(`${folder} is held in memory. Name a folder on a real disk with --scratch.`);
  }
  return path.resolve(folder);
}
