// What tuckbox aims for. `cell(name, size)` gives a case's medians, or nothing if it was not measured.
const cpu = (cell, name, size) => cell(name, size)?.cpuMicroseconds ?? Number.NaN;

export const TARGETS = [
  {
    what: "CPU per action at 2,000 pieces: boardgame.io at its best ÷ tuckbox",
    atLeast: 20,
    value: (cell) => Math.min(cpu(cell, "bgio-full", 2000), cpu(cell, "bgio-delta", 2000)) / cpu(cell, "tuckbox", 2000),
  },
  {
    what: "Bytes per client per plain move, at 2,000 pieces",
    atMost: 60,
    value: (cell) => cell("tuckbox", 2000)?.bytesPerMove,
  },
  {
    what: "Bytes per client per action of any kind, at 2,000 pieces",
    atMost: 60,
    value: (cell) => cell("tuckbox", 2000)?.bytesPerAction,
  },
  {
    what: "CPU per action: 20,000 pieces ÷ 200",
    atMost: 1.5,
    value: (cell) => cpu(cell, "tuckbox", 20000) / cpu(cell, "tuckbox", 200),
  },
  {
    what: "CPU per drag of a board with 200 riders: 20,000 pieces ÷ 400",
    atMost: 1.5,
    value: (cell) => cpu(cell, "tuckbox-riders", 20000) / cpu(cell, "tuckbox-riders", 400),
  },
];
