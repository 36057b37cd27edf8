// What a process and all its descendants have used, from /proc. A process's figures cover all its threads.
import { execFileSync } from "node:child_process";
import fs from "node:fs";

const MICROSECONDS_PER_TICK = 1e6 / Number(execFileSync("getconf", ["CLK_TCK"]));

// Places in /proc/PID/stat, counted from after the program's name.
const PARENT = 1;
const USER_AND_SYSTEM_TICKS_WITH_ENDED_CHILDREN = [11, 12, 13, 14];

export function cpuMicroseconds(root) {
  const ticks = family(root).flatMap((pid) => {
    const fields = stat(pid);
    return USER_AND_SYSTEM_TICKS_WITH_ENDED_CHILDREN.map((place) => Number(fields[place] ?? 0));
  });
  return sum(ticks) * MICROSECONDS_PER_TICK;
}

export function residentMebibytes(root) {
  return sum(family(root).map((pid) => Number(read(pid, "status").match(/VmRSS:\s+(\d+)/)?.[1] ?? 0))) / 1024;
}

/** Ticks of the whole machine so far: those that it worked, and those that it waited for its host to give it a core. */
export function machineTicks() {
  const [user, nice, system, , , interrupts, softInterrupts, stolen] = read(".", "stat").match(/\d+/g).map(Number);
  return { worked: user + nice + system + interrupts + softInterrupts, stolen };
}

export function stolenShareSince(start) {
  const now = machineTicks();
  const stolen = now.stolen - start.stolen;
  return stolen / (stolen + now.worked - start.worked);
}

export function family(root) {
  const everyone = fs.readdirSync("/proc").map(Number).filter(Boolean);
  const children = Map.groupBy(everyone, (pid) => Number(stat(pid)[PARENT]));
  const withDescendants = (pid) => [pid, ...(children.get(pid) ?? []).flatMap(withDescendants)];
  return withDescendants(root);
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

const stat = (pid) => read(pid, "stat").split(") ").pop().split(" ");

function read(pid, file) {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch (error) {
    if (error.code === "ENOENT" || error.code === "ESRCH") return "";
    throw error;
  }
}
