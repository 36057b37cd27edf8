import { ChevronDown, ChevronUp, Copy, Trash2 } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Options } from "../../../ui/inputs";
import { moved, startsWith } from "../../gameFile/form";
import { listOf } from "../../gameFile/schema";
import type { Slot } from "../../gameFile/slot";
import { AddButton, AddMenu, Tool } from "./buttons";
import { isFaulty, Objections, useInspecting } from "./inspecting";

interface Props {
  slot: Slot;
  /** As in "step". */
  what: string;
  summary: (entry: Slot) => string;
  /** If there are several sorts of entry to add. */
  sorts?: Options<string>;
  fresh: (sort: string) => unknown;
  children: (entry: Slot) => ReactNode;
}

/** An ordered list, of which one entry at a time is unfolded. So is the first that is objected to. */
export function Entries({ slot, what, summary, sorts, fresh, children }: Props) {
  const { form, place } = useInspecting();
  const asked = startsWith(place, slot.place) ? place[slot.place.length] : undefined;
  const [{ open, wasAsked }, setState] = useState({ open: asked, wasAsked: asked });
  if (asked !== wasAsked) setState({ open: asked ?? open, wasAsked: asked });
  const setOpen = (index: typeof open) => setState({ open: index, wasAsked });
  const rows = useRef<HTMLOListElement>(null);
  const pressed = useRef("");

  // The focus follows an entry that is moved or copied, so that its button can be pressed again.
  useLayoutEffect(() => {
    const row = typeof open === "number" ? rows.current?.children[open] : undefined;
    row?.scrollIntoView({ block: "nearest" });
    if (pressed.current) row?.querySelector<HTMLElement>(`[aria-label^="${pressed.current}"]`)?.focus();
    pressed.current = "";
  }, [open]);

  const [list, entries] = [listOf(slot.effective), slot.entries];
  const firstFaulty = entries.findIndex((entry) => isFaulty(form, entry.place));
  const isFull = list.length >= (slot.shape.maxItems ?? Infinity);
  const edit = (next: readonly unknown[], opened?: number, button = "") => {
    pressed.current = button;
    slot.set(next);
    setOpen(opened);
  };
  const add = (sort = "") => edit([...list, fresh(sort)], list.length);
  const adding = `Add ${/^[aeiou]/.test(what) ? "an" : "a"} ${what}`;
  return (
    <>
      <ol className="entries" ref={rows}>
        {entries.map((entry, index) => {
          const [name, isOpen] = [`${what} ${index + 1}`, index === open || index === firstFaulty];
          const keepOpen = () => index === open || setOpen(index);
          const move = (to: number, button: string) => edit(moved(list, index, to), to, button);
          return (
            <li key={name} aria-label={name} data-open={isOpen || undefined}>
              <header>
                <button
                  type="button"
                  aria-expanded={isOpen}
                  onClick={() => setOpen(index === open ? undefined : index)}
                >
                  <small aria-hidden>{index + 1}</small>
                  <span>{summary(entry)}</span>
                </button>
                <span className="tools">
                  <Tool
                    icon={ChevronUp}
                    label={`Move up ${name}`}
                    isOff={!index}
                    onPress={() => move(index - 1, "Move up")}
                  />
                  <Tool
                    icon={ChevronDown}
                    label={`Move down ${name}`}
                    isOff={index === list.length - 1}
                    onPress={() => move(index + 1, "Move down")}
                  />
                  <Tool
                    icon={Copy}
                    label={`Duplicate ${name}`}
                    isOff={isFull}
                    onPress={() => edit(list.toSpliced(index, 0, list[index]), index + 1, "Duplicate")}
                  />
                  <Tool icon={Trash2} label={`Remove ${name}`} onPress={() => edit(list.toSpliced(index, 1))} />
                </span>
              </header>
              <Objections place={entry.place} />
              {isOpen && (
                <div className="entry" onClickCapture={keepOpen} onKeyDownCapture={keepOpen}>
                  {children(entry)}
                </div>
              )}
            </li>
          );
        })}
      </ol>
      {isFull ? null : sorts ? (
        <AddMenu label={adding} options={sorts} onPick={add} />
      ) : (
        <AddButton label={adding} onPress={() => add()} />
      )}
    </>
  );
}
