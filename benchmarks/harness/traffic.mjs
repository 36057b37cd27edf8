// Counts bytes on the TCP socket under every WebSocket of this process, so that framing counts too.
import assert from "node:assert/strict";
import WebSocket from "ws";

export const LOOPBACK = "127.0.0.1";

const sockets = [];

// Colyseus's client opens its own WebSocket, so the class is the one place that sees them all.
const { setSocket } = WebSocket.prototype;
WebSocket.prototype.setSocket = function (socket, ...rest) {
  assert.equal(this.extensions, "", "Compression must be off.");
  sockets.push(socket);
  return setSocket.call(this, socket, ...rest);
};
// That client prefers Node's built-in WebSocket, whose socket cannot be reached.
delete globalThis.WebSocket;

export const socketCount = () => sockets.length;

export const bytesReceived = () => sockets.reduce((total, socket) => total + socket.bytesRead, 0);

export function openSocket(port, path) {
  return new WebSocket(`ws://${LOOPBACK}:${port}${path}`, { perMessageDeflate: false }).on("close", (code) => {
    throw new Error(`The server closed a client's socket, with code ${code}.`);
  });
}
