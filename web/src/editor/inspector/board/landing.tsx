/** Rules by kind or component: how pieces land, and where they snap to. */

import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Radio, RadioGroup } from "react-aria-components";
import { asOptions, type Options } from "../../../ui/inputs";
import { hasTwoSides, statesOf } from "../../gameFile/pieces";
import { keysOf, listOf, pairOf } from "../../gameFile/schema";
import type { Slot } from "../../gameFile/slot";
import { readable } from "../../gameFile/words";
import { AddMenu, Tool } from "../controls/buttons";
import { ANGLE, type ControlProps, type From, type Look, POINT, plainly, SIDE_UP } from "../controls/design";
import { Objections, useInspecting } from "../controls/inspecting";
import { ListControl } from "../controls/Settings";
import { ANCHORS, LandingPreview } from "./LandingPreview";

interface RulesProps {
  slot: Slot;
  adding: string;
  /** Before the kinds and the components. */
  extra?: Options<string>;
  fresh: unknown;
  children: (rule: Slot) => ReactNode;
}

export function ByPiece({ slot, adding, extra = [], fresh, children }: RulesProps) {
  const options = [...extra, ...useInspecting().offers.kindsAndComponents];
  return (
    <>
      {slot.entries.map((rule) => {
        const title = options.find(([key]) => key === rule.key)?.[1] ?? String(rule.key);
        return (
          <section key={rule.key} className="rule" aria-label={title}>
            <header>
              <b className="clipped">{title}</b>
              <Tool icon={Trash2} label={`Remove the rule for ${title}`} onPress={() => rule.set(undefined)} />
            </header>
            <Objections place={rule.place} />
            {children(rule)}
          </section>
        );
      })}
      <AddMenu
        label={adding}
        options={options.filter(([key]) => slot.at(key).value === undefined)}
        onPick={(key) => slot.at(key).set(fresh)}
      />
    </>
  );
}

function AnchorControl({ slot, label }: ControlProps) {
  const value = slot.value === "center" ? "centre" : String(slot.value ?? "");
  return (
    <RadioGroup className="anchors" aria-label={label} value={value || null} onChange={(anchor) => slot.set(anchor)}>
      {ANCHORS.map((anchor) => (
        <Radio key={anchor} value={anchor} aria-label={readable(anchor)} className="segment" />
      ))}
    </RadioGroup>
  );
}

const covered: From<ReturnType<typeof keysOf>[]> = (row, offers) => offers.coveredBy(String(row.owner?.key));
const states: From<string[]> = (row, offers) => [...new Set(covered(row, offers).flatMap(statesOf))];

function rowInWords({ value, key }: Slot): string {
  const { name, faceUp, rotation, anchor, offset, depth, state } = keysOf(value);
  const effects = [
    faceUp != null && (faceUp ? "face up" : "face down"),
    rotation != null && `turned ${rotation}°`,
    anchor && `at the ${readable(String(anchor)).toLowerCase()}`,
    offset && `moved ${pairOf(offset)?.join(", ")}`,
    depth && `under ${depth}`,
    state && `as ${state}`,
  ];
  return `${name ?? `Drop ${Number(key) + 1}`}: ${effects.filter(Boolean).join(", ") || "as it comes"}`;
}

const ROWS: Look = {
  entry: "row",
  summary: rowInWords,
  design: plainly({
    name: { hint: (row) => `Drop ${Number(row.key) + 1}` },
    faceUp: { ...SIDE_UP, hint: "As it comes", when: (row, offers) => covered(row, offers).some(hasTwoSides) },
    rotation: { ...ANGLE, hint: "As it comes" },
    anchor: { label: "In the cell", control: AnchorControl, when: (row) => !!row.within("SpaceSettings")?.get("grid") },
    offset: POINT,
    depth: { label: "Goes under", hint: "0", unit: "others" },
    state: {
      hint: "As it comes",
      choices: (row, offers) => asOptions(states(row, offers)),
      when: (row, offers) => states(row, offers).length > 0,
    },
  }),
};

export function LandingRules({ slot }: ControlProps) {
  const { offers } = useInspecting();
  const space = slot.within("SpaceSettings") ?? slot;
  return (
    <ByPiece slot={slot} adding="Add a landing rule" fresh={[{}]}>
      {(rule) => (
        <>
          <LandingPreview
            space={space}
            rows={listOf(rule.value).map(keysOf)}
            component={offers.coveredBy(String(rule.key))[0] ?? {}}
          />
          <ListControl slot={rule} label="Rows" look={ROWS} />
        </>
      )}
    </ByPiece>
  );
}
