// One board with 200 tokens on it, dragged about over workload W's table.
import { AREA } from "./spots.mjs";
import { seeded, workload as cardsOnly } from "./workload.mjs";

const COLUMNS = 20;
const ROWS = 10;
const PITCH = 24;

/** The board and its riders count towards `size`. A rider's place is from the board's centre. */
export function workload(size, actionCount) {
  const random = seeded(size);
  const [width, height] = [(COLUMNS + 1) * PITCH, (ROWS + 1) * PITCH];
  const spot = () => ({ x: width + random(AREA.width - 2 * width), y: height + random(AREA.height - 2 * height) });
  const riders = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
    x: ((index % COLUMNS) - (COLUMNS - 1) / 2) * PITCH,
    y: (Math.floor(index / COLUMNS) - (ROWS - 1) / 2) * PITCH,
  }));
  return {
    opening: cardsOnly(size - riders.length - 1, 0).opening,
    board: { width, height, riders, ...spot() },
    actions: Array.from({ length: actionCount }, () => ({ t: "move", ofBoard: true, ...spot() })),
  };
}
