// Finds places to put a card. In tuckbox, one dropped within 10 mm of another's centre would form a pile.
export const AREA = { width: 4000, height: 3000 };

const CLEARANCE = 11;
const MAX_TRIES = 1000;

export class Spots {
  #random;
  #taken = new Uint8Array(AREA.width * AREA.height);

  constructor(random) {
    this.#random = random;
  }

  takeOne() {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const x = this.#random(AREA.width);
      const y = this.#random(AREA.height);
      if (this.#isClear(x, y)) {
        this.#taken[y * AREA.width + x] = 1;
        return { x, y };
      }
    }
    throw new Error("The table is too crowded to find a clear spot.");
  }

  release({ x, y }) {
    this.#taken[y * AREA.width + x] = 0;
  }

  #isClear(x, y) {
    for (let row = Math.max(0, y - CLEARANCE); row <= Math.min(AREA.height - 1, y + CLEARANCE); row++) {
      for (let column = Math.max(0, x - CLEARANCE); column <= Math.min(AREA.width - 1, x + CLEARANCE); column++) {
        if (this.#taken[row * AREA.width + column] && Math.hypot(column - x, row - y) < CLEARANCE) return false;
      }
    }
    return true;
  }
}
