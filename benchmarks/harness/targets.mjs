// What tuckbox aims for. `cell(name, size)` gives a case's medians, or nothing if it was not measured.
const of = (measure, name, size = 2000) => (cell) => cell(name, size)?.[measure] ?? Number.NaN;
const cpu = (name, size) => of("cpuMicroseconds", name, size);
const ratio = (above, below) => (cell) => above(cell) / below(cell);
const boardgameioAtItsBest = (cell) => Math.min(cpu("bgio-full")(cell), cpu("bgio-delta")(cell));

export const TARGETS = [
  { what: "CPU per action: boardgame.io at its best ÷ tuckbox", atLeast: 30, value: ratio(boardgameioAtItsBest, cpu("tuckbox")) },
  { what: "CPU per action: tuckbox ÷ the durable Python floor", atMost: 1.5, value: ratio(cpu("tuckbox"), cpu("floor-full")) },
  {
    what: "CPU per action, 100 busy tables: tuckbox ÷ Colyseus patching at once",
    atMost: 2,
    value: ratio(cpu("tuckbox-busy"), cpu("colyseus-busy")),
  },
  {
    what: "Time until all seats see an action: Colyseus as it comes ÷ tuckbox",
    atLeast: 25,
    value: ratio(of("p50", "colyseus-tick"), of("p50", "tuckbox")),
  },
  { what: "Bytes per client per move", atMost: 60, value: of("bytesPerMove", "tuckbox") },
  { what: "Bytes per client per action of any kind", atMost: 60, value: of("bytesPerAction", "tuckbox") },
  {
    what: "Bytes per client per move: tuckbox ÷ Colyseus",
    atMost: 1.5,
    value: ratio(of("bytesPerMove", "tuckbox"), of("bytesPerMove", "colyseus-now")),
  },
  {
    what: "Bytes to join: tuckbox ÷ Colyseus",
    atMost: 0.5,
    value: ratio(of("joinBytes", "tuckbox"), of("joinBytes", "colyseus-now")),
  },
  { what: "CPU per action: 20,000 pieces ÷ 200", atMost: 1.3, value: ratio(cpu("tuckbox", 20000), cpu("tuckbox", 200)) },
  {
    what: "CPU per drag of a board with 200 riders: 20,000 pieces ÷ 400",
    atMost: 1.5,
    value: ratio(cpu("tuckbox-riders", 20000), cpu("tuckbox-riders", 400)),
  },
  {
    what: "500 tables, an action a second each, with drags: p99 ÷ idle p99",
    atMost: 20,
    value: ratio(of("p99", "tuckbox-crowd", 200), of("idleP99", "tuckbox-crowd", 200)),
  },
  { what: "MB per 200-piece table, with its four connections", atMost: 1, value: of("megabytesPerTable", "tuckbox-crowd", 200) },
  {
    what: "Actions a second: two nodes ÷ one",
    value: ratio(of("perSecond", "tuckbox-two-nodes", 200), of("perSecond", "tuckbox-one-node", 200)),
  },
];
