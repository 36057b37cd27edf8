/** The entries that only some kinds of piece have. They come first in its menu. */

import { topCard } from "../../protocol/contents";
import { KINDS } from "../../protocol/kinds.generated";
import type { PieceView } from "../../protocol/wire.generated";
import type { MenuGroup } from "../stage/overlays";
import type { Stage } from "../stage/stage";
import { pieceCommands, sharingStates } from "./commands";
import { type Candidate, commandEntry, groupsOf, questionEntry, submenu } from "./entries";
import { capitalised, componentShown, idsOf, ofKind, withTrait } from "./kinds";
import { writerFor } from "./writing";

const MOST_FACES_LISTED = 20;
const LONGEST_TIMER_MINUTES = 6_000;

export function kindGroups(stage: Stage, views: readonly PieceView[]): MenuGroup[] {
  const { picture } = stage;
  const { roll, press, release } = pieceCommands(picture, views);
  const write = views.length === 1 && views[0] && writerFor(stage, views[0]);
  const inked = views.map((each) => topCard(picture, each)).filter(({ details }) => details?.ink.length);
  const erasing = inked.length > 0 && {
    label: "Erase its ink",
    run: () => {
      for (const { id } of inked) stage.client.act({ do: "erase", piece: id });
    },
  };
  const releasing = ofKind(picture, views, "sleeve").length ? "Take the top card out" : "Take the top ring off";
  return groupsOf(
    [
      erasing,
      commandEntry(stage, "Roll", roll, "R"),
      commandEntry(stage, "Press", press, "Enter"),
      commandEntry(stage, releasing, release, "Enter"),
      write && { label: "Write…", shortcut: "Enter", run: write },
      ...stateEntries(stage, sharingStates(picture, views)),
    ],
    counterEntries(stage, withTrait(picture, views, "counts")),
    timerEntries(stage, withTrait(picture, views, "keepsTime")),
  );
}

function stateEntries(stage: Stage, alike: readonly PieceView[]): Candidate[] {
  const { picture, client } = stage;
  if (!alike[0]) return [];
  const { kind, states } = componentShown(picture, alike[0]);
  const { stepState } = pieceCommands(picture, alike);
  const pieces = idsOf(alike);
  const entry = (label: string, state: number) => commandEntry(stage, label, { do: "setState", pieces, state });
  // A die may have the same face several times.
  const each = states.map((name, state) => states.indexOf(name) === state && entry(capitalised(name), state));
  if (KINDS[kind].hasPages) {
    const isOpen = topCard(picture, alike[0]).state > 0;
    return [
      commandEntry(stage, isOpen ? "Next page" : "Open", stepState(1), "N"),
      commandEntry(stage, "Previous page", stepState(-1), "Shift N"),
      states.length > 2 && submenu("Go to page", each.slice(1)),
      isOpen && entry("Close", 0),
    ];
  }
  if (!KINDS[kind].rolls) return [submenu("State", [commandEntry(stage, "Next state", stepState(1), "N")], each)];
  const isNumbered = states.every((name, state) => name === String(state + 1));
  if (states.length <= MOST_FACES_LISTED || !isNumbered) return [submenu("Set the face", each)];
  return [
    questionEntry(stage, "Set the face…", {
      title: "Set the face",
      label: "Number",
      initial: alike[0].state + 1,
      most: states.length,
      confirm: "Set",
      answer: (face) => client.act({ do: "setState", pieces, state: face - 1 }),
    }),
  ];
}

function counterEntries(stage: Stage, counters: readonly PieceView[]): Candidate[] {
  if (!counters[0]) return [];
  const { label, counting } = componentShown(stage.picture, counters[0]);
  const [least, most, step] = counting;
  const { count } = pieceCommands(stage.picture, counters);
  return [
    commandEntry(stage, `Add ${step}`, count(1), "+"),
    commandEntry(stage, `Subtract ${step}`, count(-1), "−"),
    questionEntry(stage, "Set to…", {
      title: label,
      label: "Number",
      initial: counters[0].details?.value ?? least,
      least,
      most,
      confirm: "Set",
      answer: (to) => stage.client.act({ do: "adjust", pieces: idsOf(counters), to }),
    }),
  ];
}

function timerEntries(stage: Stage, timers: readonly PieceView[]): Candidate[] {
  if (!timers[0]) return [];
  const reset = { do: "runTimer", pieces: idsOf(timers), to: "reset" } as const;
  const seconds = timers[0].details?.seconds ?? 0;
  const inMinutes = seconds % 60 === 0 || seconds > LONGEST_TIMER_MINUTES;
  const running = timers.some((timer) => timer.details?.since);
  return [
    commandEntry(stage, running ? "Pause" : "Start", pieceCommands(stage.picture, timers).startOrPause, "Enter"),
    commandEntry(stage, "Reset", reset),
    questionEntry(stage, "Set the length…", {
      title: "Set the timer",
      label: "Length (0 counts up)",
      initial: inMinutes ? Math.round(seconds / 60) : seconds,
      least: 0,
      most: LONGEST_TIMER_MINUTES,
      choice: { label: "In", options: ["Seconds", "Minutes"], initial: Number(inMinutes) },
      confirm: "Set",
      answer: (length, minutes) => stage.client.act({ ...reset, seconds: minutes ? length * 60 : length }),
    }),
  ];
}
