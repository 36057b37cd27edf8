// Starts a server, and sees that it does not outlive the run.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LOOPBACK } from "./traffic.mjs";
import { family } from "./usage.mjs";

const CONNECT_TRIES = 600;

export function launch(program, args, folder, settings = {}) {
  // TUCKBOX_LISTEN and its kin would change what is measured, or open the server to the network.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("TUCKBOX_"));
  const env = { ...Object.fromEntries(inherited), NODE_ENV: "production", ...settings };
  const server = spawn(program, args, { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] });
  const stop = () => family(server.pid).forEach(kill);
  server.once("spawn", () => process.prependListener("exit", stop));
  server.once("exit", (status, signal) => {
    process.off("exit", stop);
    throw new Error(`The server ended early, with ${signal ?? `status ${status}`}.`);
  });
  return server;
}

/** Every peer's server is run as `PROGRAM SCRIPT PORT OPENING_FILE MODE`. */
export async function launchPeer(program, script, { opening, mode, folder }) {
  const openingFile = path.join(folder, "opening.json");
  fs.writeFileSync(openingFile, JSON.stringify(opening));
  const port = await freePort();
  const server = launch(program, [script, port, openingFile, mode], folder);
  server.stdout.resume();
  for (let tries = 0; tries < CONNECT_TRIES; tries++) {
    if (await isListening(port)) return { pid: server.pid, port };
    await sleep(100);
  }
  throw new Error("The server never started listening.");
}

async function freePort() {
  const probe = net.createServer().listen(0, LOOPBACK);
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function isListening(port) {
  const socket = net.connect(port, LOOPBACK);
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

function kill(pid) {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}
