/** A question that an edit waits on, as it would take more than was asked for, or could not be undone. */

import { Observable } from "../../platform/observable";

export interface Consequence {
  /** Names come between backticks. */
  readonly text: string;
  readonly detail?: string | undefined;
}

export interface Question {
  readonly title: string;
  readonly text?: string | undefined;
  readonly consequences?: readonly Consequence[];
  readonly caution?: string | undefined;
  /** Without one, it only tells. */
  readonly confirm?: string;
}

interface Waiting extends Question {
  answer(agrees: boolean): void;
}

export class Asker extends Observable<{ waiting: readonly Waiting[] }> {
  constructor() {
    super({ waiting: [] });
  }

  ask(question: Question): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (agrees: boolean) => {
        this.update({ waiting: this.state.waiting.filter((each) => each.answer !== answer) });
        resolve(agrees);
      };
      this.update({ waiting: [...this.state.waiting, { ...question, answer }] });
    });
  }
}
