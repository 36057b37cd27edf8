// What can be measured. `server` is a folder of servers/, and `seconds` ends a run that is short of its actions.
// A case plays workload W at the sizes asked for, unless it has a workload and sizes of its own.
const boardgameioSeconds = (size) => (size > 5000 ? 8 : 4);

export const CASES = {
  tuckbox: { server: "tuckbox", seconds: () => 60 },
  "tuckbox-riders": { server: "tuckbox", workload: "riders", sizes: [400, 20000], seconds: () => 10 },
  "bgio-full": { server: "boardgameio", mode: "full", seconds: boardgameioSeconds },
  "bgio-delta": { server: "boardgameio", mode: "delta", seconds: boardgameioSeconds },
  "colyseus-tick": { server: "colyseus", mode: "tick", seconds: () => 6 },
  "colyseus-now": { server: "colyseus", mode: "now", seconds: () => 20 },
  "floor-memory": { server: "floor", mode: "memory", seconds: () => 20 },
  "floor-full": { server: "floor", mode: "full", seconds: () => 20 },
  "tuckbox-busy": { server: "tuckbox", tables: 100, sizes: [2000], seconds: () => 10 },
  "colyseus-busy": { server: "colyseus", mode: "now", tables: 100, sizes: [2000], seconds: () => 10 },
  "tuckbox-crowd": { server: "tuckbox", tables: 500, isPaced: true, sizes: [200], seconds: () => 15 },
  "tuckbox-one-node": { server: "tuckbox", mode: "1", tables: 40, sizes: [200], seconds: () => 10 },
  "tuckbox-two-nodes": { server: "tuckbox", mode: "2", tables: 40, sizes: [200], seconds: () => 10 },
};
