import { useRef, useState } from "react";
import { isSame } from "../../../editor/gameFile/form";
import type { Operation } from "../../model/revising";
import { LAYOUTS_TAB, type LayoutsProps } from "../../model/tabs";
import { type Design, entryAt, followed, placeOf, type Selection, templateSelected } from "./design";

const MOST_STEPS = 200;

interface Step {
  readonly design: Design;
  readonly selection: Selection;
}

export interface Editor extends Step {
  readonly select: (selection: Selection) => void;
  /** Changes in a row that name the same `gesture`, such as one drag or one word typed, are undone together. */
  readonly edit: (design: Design, how?: { select?: Selection; gesture?: string }) => void;
  /** With all that refers to the thing. */
  readonly revise: (operation: Operation, select?: Selection) => void;
  /** The editor as it is by then, for work that ends long after the render that started it. */
  readonly current: () => Editor;
  readonly undo?: () => void;
  readonly redo?: () => void;
}

/** An empty section and a missing one are the same. */
const orNone = (section: unknown) =>
  section && typeof section === "object" && !Object.keys(section).length ? null : section;
const isAlike = (one: Design, other: Design): boolean =>
  LAYOUTS_TAB.sections.every((section) => isSame(orNone(one[section]), orNone(other[section])));

export function useEditor(
  design: Design,
  onChange: LayoutsProps["onChange"],
  onRevise: LayoutsProps["onRevise"],
): Editor {
  const [wanted, setWanted] = useState<Step>({ design, selection: templateSelected(0) });
  const history = useRef({ past: [] as Step[], future: [] as Step[], gesture: "", design });
  // An index alone would come to mean another template or region when the file gains one above it.
  const isCurrent = isAlike(wanted.design, design);
  const selection = existing(design, isCurrent ? wanted.selection : followed(wanted.selection, wanted.design, design));
  // Undoing past a change that was made in the file would silently take that change back.
  const isOurs = isAlike(history.current.design, design);
  const { past, future, gesture: underWay } = isOurs ? history.current : { past: [], future: [], gesture: "" };
  const now = { design, selection };

  const go = (to: Step, past: Step[], future: Step[], gesture = "") => {
    history.current = { past, future, gesture, design: to.design };
    for (const section of LAYOUTS_TAB.sections) {
      if (to.design[section] !== design[section]) onChange(section, to.design[section]);
    }
    setWanted(to);
  };
  const [before, after] = [past.at(-1), future.at(-1)];
  // The server answers after the render that asked it.
  const latest = useRef<Editor>(null);
  latest.current = {
    ...now,
    select: (next) => {
      history.current.gesture = "";
      setWanted({ design, selection: next });
    },
    edit: (next, { select = selection, gesture = "" } = {}) => {
      if (isAlike(next, design)) return;
      const goesOn = gesture !== "" && gesture === underWay;
      go({ design: next, selection: select }, goesOn ? past : [...past, now].slice(-MOST_STEPS), [], gesture);
    },
    revise: (operation, select) =>
      onRevise(operation, (parts) =>
        latest.current?.edit({ ...latest.current.design, ...(parts as Design) }, { select }),
      ),
    current: () => latest.current as Editor,
    undo: before && (() => go(before, past.slice(0, -1), [...future, now])),
    redo: after && (() => go(after, [...past, now], future.slice(0, -1))),
  };
  return latest.current;
}

/** What was selected may have been deleted, here or in the file. */
function existing(design: Design, selection: Selection): Selection {
  const template = Math.max(0, Math.min(selection.template, (design.layouts?.length ?? 0) - 1));
  const isThere = selection.kind === "common" || entryAt(design, placeOf(selection));
  return isThere ? { ...selection, template } : templateSelected(template);
}
