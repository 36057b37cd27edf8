/** Replays games that scripts/drop_cases played on the real rules. Every prediction must come true. */

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { decode } from "@msgpack/msgpack";
import { expect, test, vi } from "vitest";
import type { Pose } from "../geometry/pose";
import { tidy, tidyAngle } from "../geometry/units";
import { piecesIn, piecesNamed, spacesOn, topCard } from "../protocol/contents";
import { decodeFrame } from "../protocol/frames";
import { BOX, kindOf, NO_PICTURE, OPEN_TABLE, type Picture, pictureAfter, TRASH } from "../protocol/picture";
import type { Command, Move, PieceView } from "../protocol/wire.generated";
import { landingOf, offersToAttach } from "./actions/move";
import { type History, historyAfter, NO_HISTORY } from "./history";
import { attachedTo } from "./model/attachedCards";
import { isProvisional } from "./model/draft";
import { isOnTheTableItself, veilAt } from "./model/places";
import { outermost, poseOf } from "./model/poses";
import { runsOn, takeUp } from "./model/riders";
import { bottomFirst } from "./model/scene";
import { predict } from "./predict";

const SEATS = 3;

vi.setConfig({ testTimeout: 120_000 });

interface Step {
  command: Command | null;
  held: number[];
  refused: boolean;
  /** What decided the outcome, if it was something that the seat could not know. */
  secret: string | null;
  frames: Uint8Array[];
}

const file = readFileSync(new URL("dropCases.generated.bin", import.meta.url));
const games = decode(file) as { seed: number; steps: Step[] }[];

function* replay(steps: Step[]) {
  let after = NO_PICTURE;
  let history = NO_HISTORY;
  for (const [index, { command, frames, ...step }] of steps.entries()) {
    const before = after;
    after = frames.flatMap(decodeFrame).reduce(pictureAfter, before);
    if (!command) continue;
    yield { ...step, index, command, held: new Set(step.held), history, before, after };
    if (!step.refused) history = historyAfter(history, command, before, after);
  }
}

/** Everything that a drag of these takes with it, bottom first. `held` are in other people's grips. */
function carriedWith(picture: Picture, pieces: readonly PieceView[], held: ReadonlySet<number>): PieceView[] {
  const { inMotion } = takeUp(picture, [...pieces, ...runsOn(picture, pieces, held).keys()], held);
  const own = new Set(pieces.map(({ id }) => id));
  const others = piecesNamed(picture, inMotion).filter(({ id }) => !own.has(id));
  return bottomFirst(picture, others);
}

/** Each piece and space by a path such as `area2/0/left/1`, since a new one has no handle until the server answers. */
function byPath(picture: Picture) {
  const pieces = new Map<string, PieceView>();
  const spaces = new Map<string, number>();
  const visit = (path: string, id: number) => {
    spaces.set(path, id);
    for (const [index, piece] of piecesIn(picture, id).entries()) {
      pieces.set(`${path}/${index}`, piece);
      if (piece.count) pieces.set(`${path}/${index}/top`, topCard(picture, piece));
      for (const space of spacesOn(picture, piece.id)) visit(`${path}/${index}/${space.name}`, space.id);
    }
  };
  for (const [name, id] of Object.entries({ table: OPEN_TABLE, trash: TRASH, box: BOX })) visit(name, id);
  for (const { name, seat, id } of spacesOn(picture, 0)) visit(`${name}@${seat}`, id);
  return { pieces, spaces };
}

const rounded = ({ x, y, rotation }: Pose) => [tidy(x) + 0, tidy(y) + 0, tidyAngle(rotation)];

/** All that is drawn, less the faces that `guess` left to wait, and the spaces on those. */
function summary(picture: Picture, guess: Picture, before: Picture, command: Command) {
  const originals = command.do === "copy" || command.do === "paste" ? piecesNamed(before, command.pieces) : [];
  const allOnShow = originals.every((it) => kindOf(before, it) !== "tile" || spacesOn(before, it.id).length);
  const copied = new Set<string | undefined>(
    allOnShow ? originals.flatMap(({ id }) => spacesOn(before, id).map(({ name }) => name)) : [],
  );
  const { pieces, spaces } = byPath(picture);
  const guessed = byPath(guess);
  const paths = new Map([...pieces].map(([path, { id }]) => [id, path]));
  // What other actions do to marks waits for the server.
  const marked = command.do === "adjust" ? command.pieces : command.do === "write" ? [command.piece] : [];
  const isNew = (path: string) => isProvisional(guessed.pieces.get(path) ?? (pieces.get(path) as PieceView));
  const all: Record<string, unknown> = { turn: picture.turn, listed: picture.pieces.size };
  for (const [path, piece] of pieces) {
    const { id, z, x, y, space, pile, card, state, details, on, link, marks, ...rest } = piece;
    const known = before.pieces.get(id)?.card != null || guessed.pieces.get(path)?.card !== null;
    all[path] = {
      ...rest,
      id: isNew(path) ? null : id,
      pose: rounded(poseOf(picture, piece)),
      on: on.map((base) => paths.get(base)).sort(),
      link: link && { ...link, host: paths.get(link.host) },
      marks: marked.includes(id) && before.pieces.get(id)?.card != null ? asRead(marks) : null,
      face: known ? { card, state, details: told(details, guessed.pieces.get(path)) } : null,
    };
  }
  for (const [path, id] of spaces) {
    if (!guessed.spaces.has(path) && !before.spaces.has(id) && !copied.has(picture.spaces.get(id)?.name)) continue;
    all[path] = { count: picture.counts.get(id)?.count, veiled: veilAt(picture, { space: id, pile: 0 }) !== 0 };
  }
  // How high an uncovered card lies among the pieces outside its stack is not known.
  const inSight = [...pieces].filter(
    ([path, piece]) =>
      isOnTheTableItself(picture, piece) &&
      !veilAt(picture, piece) &&
      !(isNew(path) && picture.spaces.get(piece.space)?.arrangement === "stack"),
  );
  const ordered = inSight.sort(([, a], [, b]) => a.z - b.z).map(([path]) => path);
  return { ...all, ordered: fillsASpace(before, guess) ? null : ordered };
}

function asRead(marks: PieceView["marks"]): string[] {
  return [...(marks?.counters ?? []), ...(marks?.values ?? [])].map(String).sort();
}

/** Ranks in an empty space start from the highest ever used, which is not sent, and may then count down. */
function fillsASpace(before: Picture, after: Picture): boolean {
  return spacesOn(after, 0).some(({ id }) => {
    const there = piecesIn(after, id);
    return there.length > 1 && there.every((piece) => before.pieces.get(piece.id)?.z !== piece.z);
  });
}

/** Empty details are the same as none. */
function told(details: PieceView["details"], guess: PieceView | undefined) {
  const inlays = details?.inlays.map((inlay, at) => (guess?.details?.inlays[at]?.card === null ? "waits" : inlay));
  const entries = Object.entries({ ...details, inlays });
  return Object.fromEntries(entries.filter(([, value]) => (Array.isArray(value) ? value.length : value)));
}

function expectLitSpaceToTakeLead(move: Move, before: Picture, after: Picture, held: Set<number>, where: string) {
  const landing = landingOf(before, move, held);
  const named = move.drops.flatMap(({ piece }) => before.pieces.get(piece) ?? []);
  const [first] = named;
  const lead = first && after.pieces.get(first.id);
  expect(landing, where).not.toBeNull();
  if (!first || !lead || kindOf(before, first) === "annotation" || named.some(({ id }) => id === first.pile)) return;

  const rides = carriedWith(before, named.slice(1), held).includes(outermost(before, first));
  // In a space that carries on top, an attachment brings its host, and then follows that.
  const followsItsHost = [...runsOn(before, named, held).keys()].some(({ id }) => id === first.link?.host);
  if (rides || followsItsHost) return;
  if (landing?.attaching) {
    // A host at the edge of a hidden space lets go at once of a card whose slot lies outside it.
    if (!landing.attaching.host.veil) expect(lead.link?.host, where).toBe(landing.attaching.host.piece.id);
    return;
  }
  expect(landing?.space?.id ?? OPEN_TABLE, where).toBe(lead.space);
  const lying = landing?.dropPreview?.lying.get(first.id);
  if (lead.spot && !lead.pile) expect(lying?.spot?.name, where).toBe(lead.spot);
  if (lying?.spot && !lying.space.on) expect(rounded(lying.pose), where).toEqual(rounded(poseOf(after, lead)));
}

const isReversal = (command: Command) => command.do === "undo" || command.do === "redo";

test.each(games)("game $seed is predicted action for action", ({ steps }) => {
  for (const { index, command, held, refused, secret, history, before, after } of replay(steps)) {
    const where = `step ${index}: ${JSON.stringify(command)}${refused ? " refused" : ""}`;
    const untouched = [...byPath(before).pieces.values()];
    const predicted = predict(before, { type: "act", number: index, command }, { held, seats: SEATS, history });
    expect(isDeepStrictEqual([...byPath(before).pieces.values()], untouched), where).toBe(true);
    if (secret || (isReversal(command) && predicted === before)) continue;
    const [guess, truth] = [predicted, after].map((picture) => summary(picture, predicted, before, command));
    // The matcher is slow, and is needed only to say what differs.
    if (!isDeepStrictEqual(guess, truth)) expect(guess, where).toEqual(truth);
    if (command.do !== "move") continue;
    if (refused) expect(landingOf(before, command, held), where).toBeNull();
    else expectLitSpaceToTakeLead(command, before, after, held, where);
  }
});

interface Run {
  start: Picture;
  picture: Picture;
  history: History;
}

test("in a run of undos and redos that are all unanswered, nine in ten are shown, and rightly", () => {
  let [reversals, shown] = [0, 0];
  for (const { seed, steps } of games) {
    let run: Run | null = null;
    for (const { index, command, refused, history: known, before, after } of replay(steps)) {
      if (refused || !isReversal(command)) {
        run = null;
        continue;
      }
      reversals++;
      const soFar: Run = run ?? {
        start: before,
        picture: before,
        history: known,
      };
      const { start, picture, history } = soFar;
      const guess = predict(picture, { type: "act", number: index, command }, { history });
      run =
        guess === picture
          ? null
          : { ...soFar, picture: guess, history: historyAfter(history, command, picture, guess) };
      if (!run) continue;
      shown++;
      const [predicted, truth] = [guess, after].map((each) => summary(each, guess, start, command));
      expect(predicted, `game ${seed}, step ${index}`).toEqual(truth);
    }
  }
  expect(shown).toBeGreaterThan(0.9 * reversals);
});

test("an action can be predicted on top of others that are still unanswered", () => {
  for (const { steps } of games.slice(0, 20)) {
    let picture = NO_PICTURE;
    for (const { index, command, before } of replay(steps)) {
      picture = predict(index % 5 === 1 ? before : picture, { type: "act", number: index, command });
      expect(byPath(picture).pieces.size, `step ${index}`).toBe(picture.pieces.size);
    }
  }
});

test("a timer is predicted by the server's clock as it stood at the click", () => {
  const pictures = games.flatMap(({ steps }) => replay(steps).next().value?.before ?? []);
  const timerIn = (picture: Picture) => [...picture.pieces.values()].find((it) => kindOf(picture, it) === "timer");
  const run = (picture: Picture, to: "start" | "pause", now: number) =>
    predict(
      picture,
      { type: "act", number: now, command: { do: "runTimer", pieces: [timerIn(picture)?.id ?? 0], to } },
      { now },
    );
  const started = run(pictures.find(timerIn) ?? NO_PICTURE, "start", 5_000);
  expect(timerIn(started)?.details).toMatchObject({ elapsed: 0, since: 5_000 });
  expect(timerIn(run(started, "pause", 6_500))?.details).toMatchObject({ elapsed: 1_500, since: 0 });
});

function kindsOfDrop(before: Picture, move: Move, held: Set<number>): string[] {
  const landing = landingOf(before, move, held);
  if (!landing) return offersToAttach(before, move, held) ? ["refused", "full host"] : ["refused"];
  const { space, onto, into, dropPreview } = landing;
  const { rows, counted, taken = 0 } = dropPreview?.choice ?? {};
  const spots = [...(dropPreview?.lying.values() ?? [])].flatMap(({ spot }) => spot?.kind ?? []);
  const named = move.drops.flatMap(({ piece }) => before.pieces.get(piece) ?? []);
  const traits = {
    pile: onto,
    holder: into,
    attached: landing.attaching,
    "several attached": (landing.attaching?.cards.length ?? 0) > 1,
    host: named.some(({ id }) => attachedTo(before, id).length),
    attachment: named.some(({ link }) => link),
    nested: space?.parent,
    turned: space?.rotation,
    "on a face": space?.on,
    hidden: space?.veil,
    riders: carriedWith(before, named, held).length,
    run: runsOn(before, named, held).size,
    "open lattice": space?.board && !space.board.nodes.length && !space.board.cells.length,
    "board on a face": space?.board && space.on,
    "several on a board": spots.length > 1,
    "later row": taken,
    "chosen row": rows && taken !== counted,
    "row with a depth": rows?.[taken]?.depth,
    "spread stack": space?.arrangement === "stack" && rows?.[taken]?.offset,
  };
  const present = Object.entries(traits).flatMap(([trait, is]) => (is ? [trait] : []));
  return [
    ...present,
    ...spots,
    space?.board?.type ?? "no board",
    ...(space ? [space.arrangement, space.shape] : ["open table"]),
  ];
}

test("the recorded actions are many, of every kind, and few turn on a secret", () => {
  const tally = new Map<string, number>();
  for (const { command, before, held, refused, secret } of games.flatMap(({ steps }) => [...replay(steps)])) {
    const drop = command.do === "move" ? kindsOfDrop(before, command, held) : [];
    const done = command.do === "adjust" && command.name ? "marked" : command.do;
    const kinds = secret ? ["secret"] : ["checked", ...drop, ...(refused ? [] : [done])];
    for (const kind of kinds) tally.set(kind, (tally.get(kind) ?? 0) + 1);
  }
  const expectAtLeast = (least: number, kinds: string) => {
    for (const kind of kinds.split(", ")) expect(tally.get(kind), kind).toBeGreaterThanOrEqual(least);
  };

  expect(tally.get("secret")).toBeLessThan((tally.get("checked") ?? 0) / 8);
  expectAtLeast(4_000, "move");
  expectAtLeast(50, "free, stack, row, column, grid, fan, scatter, slot, bag, open table, pile, holder, refused");
  expectAtLeast(50, "rectangle, ellipse, hexagon, polygon, point, nested, turned, on a face, hidden, riders, run");
  expectAtLeast(50, "square, hex, graph, open lattice, cells, nodes, edges, several on a board, later row");
  expectAtLeast(25, "track, map");
  expectAtLeast(10, "board on a face, chosen row, row with a depth, spread stack");
  expectAtLeast(10, "flick, rotate, exhaust, flip, send, group, layer, trash, putInBox, lock, flipNewTop");
  expectAtLeast(10, "copy, paste, add, annotate, makeBowl, draw, deal, takeOut, split, turnOver, release");
  expectAtLeast(50, "attached, host, attachment");
  expectAtLeast(10, "several attached, full host, marked");
  expectAtLeast(10, "setState, adjust, press, runTimer, write, passTurn");
  expectAtLeast(10, "putBack, sort, undo, redo");
});
