/** What an action is expected to do to the picture, shown until the server answers. Chance and unknown faces wait. */

import { mayAct } from "../protocol/contents";
import { BOX, type Picture, TRASH } from "../protocol/picture";
import type { Act, Command, PassTurn } from "../protocol/wire.generated";
import { putBack, sort } from "./actions/dealer";
import { deal, draw, split, takeOut, turnSourceOver } from "./actions/decks";
import { adjust, press, runTimer, setState, write } from "./actions/diceAndCounters";
import { erase, ink } from "./actions/ink";
import { flick, gather, move, send } from "./actions/move";
import { add, annotate, copy, makeBowl, paste } from "./actions/newPieces";
import { exhaust, flip, flipNewTop, layer, lock, putAway, rotate } from "./actions/pieces";
import { settle } from "./actions/settle";
import { finish } from "./finishing";
import { type History, NO_HISTORY, takenBack } from "./history";
import { attempt, Draft } from "./model/draft";
import { release } from "./placement/containers";

/** What the picture does not tell. */
export interface Circumstances {
  /** Pieces in other people's grips. */
  readonly held?: ReadonlySet<number>;
  /** Milliseconds on the server's clock. */
  readonly now?: number;
  /** How many seats the table has. */
  readonly seats?: number;
  readonly history?: History;
}

type Rule<Asked> = (draft: Draft, command: Asked, now: number) => void;

const RULES: { readonly [Asked in Command as Asked["do"]]?: Rule<Asked> } = {
  move,
  flick,
  send,
  group: gather,
  flip,
  rotate,
  exhaust,
  lock,
  flipNewTop,
  layer,
  copy,
  paste,
  add,
  annotate,
  trash: (draft, { pieces }) => putAway(draft, pieces, TRASH),
  putInBox: (draft, { pieces }) => putAway(draft, pieces, BOX),
  draw,
  deal,
  takeOut,
  split,
  turnOver: turnSourceOver,
  putBack,
  sort,
  release,
  makeBowl,
  setState,
  adjust,
  runTimer,
  press,
  write,
  ink,
  erase,
};

/** The same picture when there is nothing to show yet. */
export function predict(picture: Picture, { number, command }: Act, circumstances: Circumstances = {}): Picture {
  const { held, now = Date.now(), seats, history = NO_HISTORY } = circumstances;
  if (!mayAct(picture)) return picture;
  if (command.do === "undo") return takenBack(picture, history.done, number, held);
  if (command.do === "redo") return takenBack(picture, history.undone, number, held);
  if (command.do === "passTurn") return passTurn(picture, command, seats);
  if (command.do === "choose") return withVoteCast(picture, command.question);
  if (command.do === "answer" || command.do === "closeVote") return withoutQuestion(picture, command.question);
  const rule = RULES[command.do] as Rule<Command> | undefined;
  if (!rule) return picture;
  const predicted = attempt(() => {
    const draft = new Draft(picture, number, held);
    rule(draft, command, now);
    settle(draft);
    return draft.written.size ? finish(draft) : picture;
  });
  return predicted ?? picture;
}

/** What the answer sets off is the server's to tell. */
function withoutQuestion(picture: Picture, id: number): Picture {
  return { ...picture, questions: new Map([...picture.questions].filter(([key]) => key !== id)) };
}

/** The last to vote ends it. */
function withVoteCast(picture: Picture, id: number): Picture {
  const vote = picture.questions.get(id);
  if (!vote) return picture;
  const waiting = vote.waiting.filter((seat) => seat !== picture.welcome.seat);
  if (!waiting.length) return withoutQuestion(picture, id);
  return { ...picture, questions: new Map(picture.questions).set(id, { ...vote, waiting }) };
}

function passTurn(picture: Picture, { seat }: PassTurn, seats: number | undefined): Picture {
  const turn = seat ?? (seats && (picture.turn % seats) + 1);
  return turn === undefined || turn > (seats ?? turn) ? picture : { ...picture, turn };
}
