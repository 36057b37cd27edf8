/** The left column: everything that can be selected. */

import { Plus, Settings2 } from "lucide-react";
import { Button } from "react-aria-components";
import { moved, startsWith } from "../../../editor/gameFile/form";
import { unusedName } from "../../../editor/gameFile/names";
import { IconButton } from "../../../ui/controls";
import { Caution, Part } from "../../../ui/inputs";
import type { Objection } from "../../model/api";
import type { Attachment, Layout, Region } from "../../model/schema";
import {
  type Design,
  placeOf,
  regionName,
  ruleName,
  type Selection,
  templateName,
  templateSelected,
  withNewCounter,
} from "../model/design";
import { type Card, type Claims, takesEverything } from "../model/matching";
import { addRegion, regionsOf, type Side, setRegions } from "../model/regionEdits";
import type { Editor } from "../model/useEditor";
import { OrderedList } from "./OrderedList";

interface Props {
  editor: Editor;
  claims: Claims;
  card: Card;
  side: Side;
  objections: readonly Objection[];
}

const attachesAnything = ({ match, hostMatch }: Attachment) => !match?.length && !hostMatch?.length;

/** The first entry that takes everything, or the length of a list that has none. */
function catchAllIn<Entry>(entries: readonly Entry[], takesAll: (entry: Entry) => boolean): number {
  const index = entries.findIndex(takesAll);
  return index < 0 ? entries.length : index;
}

/** Above one that takes everything, where it can be reached. */
export function addTemplate({ design, edit }: Editor, start: Layout = {}): void {
  const { layouts = [] } = design;
  const index = catchAllIn(layouts, takesEverything);
  const layout = { name: unusedName("New template", layouts.map(templateName)), ...start };
  edit({ ...design, layouts: layouts.toSpliced(index, 0, layout) }, { select: templateSelected(index) });
}

export function Outline({ editor, claims, card, side, objections }: Props) {
  const { design, selection, select, edit } = editor;
  const { layouts = [], counters = [], attachments = [] } = design;
  const { template } = selection;
  const [regions, layout] = [regionsOf(editor), layouts[template]];
  const [lastTemplate, lastRule] = [catchAllIn(layouts, takesEverything), catchAllIn(attachments, attachesAnything)];

  const at = (kind: Selection["kind"], index: number): Selection =>
    kind === "template" ? templateSelected(index) : { template, kind, index };
  const faulty = (kind: Selection["kind"], index: number) =>
    objections.some(({ place }) => startsWith(place, placeOf(at(kind, index))));
  const listOf = (kind: Selection["kind"]) => ({
    selected: selection.kind === kind ? selection.index : null,
    onSelect: (index: number) => select(at(kind, index)),
  });
  const put = (changes: Design, kind: Selection["kind"], index: number) =>
    edit({ ...design, ...changes }, { select: at(kind, index) });
  const adder = (label: string, onPress: () => void) => <IconButton icon={Plus} label={label} onPress={onPress} />;
  const addRule = () => {
    const rule = { name: unusedName("New rule", attachments.map(ruleName)) };
    put({ attachments: attachments.toSpliced(lastRule, 0, rule) }, "attachment", lastRule);
  };

  return (
    <nav className="layouts-outline" aria-label="Parts of the design">
      <Part title="Templates" actions={adder("Add a template", () => addTemplate(editor))}>
        <OrderedList
          label="Templates, in the order that they are tried"
          {...listOf("template")}
          open={template}
          rows={layouts.map((each, index) => ({
            name: templateName(each, index),
            detail: (
              <span className="count" data-none={!claims.counts[index] || undefined}>
                {claims.counts[index]}
              </span>
            ),
            isFaulty: faulty("template", index),
            isShadowed: index > lastTemplate,
          }))}
          onMove={(from, to) => put({ layouts: moved(layouts, from, to) }, "template", to)}
        />
        <p className="unmatched">
          No template
          <output className="count" aria-label="Cards with no template">
            {claims.unclaimed}
          </output>
        </p>
        <Shadowing names={layouts.map(templateName)} catchAll={lastTemplate} lacks="no type and no clause" />
      </Part>
      {layout && (
        <Part title="Its regions" actions={adder("Add a region", () => addRegion(editor, card, side))}>
          <OrderedList
            label="Regions, in the order that they are drawn"
            {...listOf("region")}
            rows={regions.map((each, index) => ({
              name: regionName(each, index),
              detail: <Tag region={each} />,
              isFaulty: faulty("region", index),
            }))}
            onMove={(from, to) => setRegions(editor, moved(regions, from, to), to)}
          />
          {!regions.length && <small className="soft">Drag on the card to draw one.</small>}
        </Part>
      )}
      <Part
        title="Counters"
        actions={adder("Add a counter", () => put(withNewCounter(design), "counter", counters.length))}
      >
        <OrderedList
          label="Counters"
          {...listOf("counter")}
          rows={counters.map(({ key }, index) => ({ name: key, isFaulty: faulty("counter", index) }))}
          onMove={(from, to) => put({ counters: moved(counters, from, to) }, "counter", to)}
        />
        {!counters.length && <small className="soft">Damage, shields, anything counted on a card.</small>}
      </Part>
      <Part title="Attachments" actions={adder("Add an attachment rule", addRule)}>
        <OrderedList
          label="Attachment rules, in the order that they are tried"
          {...listOf("attachment")}
          rows={attachments.map((each, index) => ({
            name: ruleName(each, index),
            isFaulty: faulty("attachment", index),
            isShadowed: index > lastRule,
          }))}
          onMove={(from, to) => put({ attachments: moved(attachments, from, to) }, "attachment", to)}
        />
        {!attachments.length && <small className="soft">Which cards tuck under which.</small>}
        <Shadowing names={attachments.map(ruleName)} catchAll={lastRule} lacks="no clause" />
      </Part>
      <div className="part">
        <Button
          className="button quiet"
          aria-pressed={selection.kind === "common"}
          onPress={() => select(at("common", 0))}
        >
          <Settings2 size={14} aria-hidden /> Corners and icons
        </Button>
      </div>
    </nav>
  );
}

function Tag({ region: { bind = {}, face } }: { region: Region }) {
  const word = bind.live ? "live" : face !== "front" && face;
  return word && <span className="count">{word}</span>;
}

function Shadowing({ names, catchAll, lacks }: { names: readonly string[]; catchAll: number; lacks: string }) {
  const shadowed = names.length - catchAll - 1;
  if (shadowed < 1) return null;
  return (
    <Caution>
      “{names[catchAll]}” has {lacks}, so it takes every card, and {shadowed === 1 ? "the one" : `the ${shadowed}`}{" "}
      below it can never match. Narrow it or move it last before you save.
    </Caution>
  );
}
