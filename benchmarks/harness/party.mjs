// Four seated clients, with one action in flight.
import assert from "node:assert/strict";
import { SEATS } from "./rules.mjs";
import { ACTOR } from "./workload.mjs";

export class Party {
  clients = [];
  sent = 0;
  #applied = [];
  #wake = () => {};

  /** `join(seat, applied)` gives a client, which calls `applied` with how many actions its table reflects. */
  async seat(join) {
    for (let seat = 0; seat < SEATS; seat++) {
      this.#applied.push(-1);
      const joined = this.#everyoneUpToDate();
      this.clients.push(await join(seat, (count) => this.#note(seat, count)));
      await joined;
    }
  }

  /** Resolves once every client has decoded and applied the action. */
  perform(action) {
    this.sent++;
    const seen = this.#everyoneUpToDate();
    this.clients[ACTOR].send(action);
    return seen;
  }

  #everyoneUpToDate() {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  #note(seat, count) {
    assert(count <= this.sent, `Seat ${seat} saw action ${count}, but only ${this.sent} were sent.`);
    this.#applied[seat] = count;
    if (this.#applied.every((each) => each === this.sent)) this.#wake();
  }
}
