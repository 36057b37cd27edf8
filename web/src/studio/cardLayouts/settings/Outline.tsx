/** The left column: everything that can be selected. */

import { Plus, Settings2 } from "lucide-react";
import { Button } from "react-aria-components";
import { moved, startsWith } from "../../../editor/gameFile/form";
import { unusedName } from "../../../editor/gameFile/names";
import { AddMenu } from "../../../editor/inspector/controls/buttons";
import { IconButton } from "../../../ui/controls";
import { Caution, Part } from "../../../ui/inputs";
import type { Objection } from "../../model/api";
import type { Attachment, Layout } from "../../model/schema";
import type { CardSet } from "../../model/tabs";
import { OrderedList } from "../inputs/OrderedList";
import {
  type Design,
  placeOf,
  ruleName,
  type Selection,
  templateName,
  templateSelected,
  withNewCounter,
} from "../model/design";
import { type Card, type Catalogue, type Claims, draws } from "../model/matching";
import { addText, type Side } from "../model/regionEdits";
import type { Editor } from "../model/useEditor";
import { Layers } from "./Layers";

interface Props {
  editor: Editor;
  catalogue: Catalogue;
  claims: Claims;
  card: Card;
  side: Side;
  objections: readonly Objection[];
}

const attachesAnything = ({ match, hostMatch }: Attachment) => !match?.length && !hostMatch?.length;

/** Above one that would leave it nothing. With a set that is not of cards, it draws just that. */
export function addTemplate({ design, edit }: Editor, catalogue: Catalogue, set: CardSet, start: Layout = {}): void {
  const { layouts = [] } = design;
  const own = set.kind === "card" ? {} : { components: [set.name] };
  const name = unusedName(
    own.components ? set.name : start.regions ? "Cards" : "New template",
    layouts.map(templateName),
  );
  const shadow = catalogue.shadowOver(layouts, own);
  const index = shadow < 0 ? layouts.length : shadow;
  edit(
    { ...design, layouts: layouts.toSpliced(index, 0, { ...own, ...start, name }) },
    { select: templateSelected(index) },
  );
}

export function Outline({ editor, catalogue, claims, card, side, objections }: Props) {
  const { design, selection, select, edit } = editor;
  const { layouts = [], counters = [], attachments = [] } = design;
  const { template } = selection;
  const layout = layouts[template];
  const lastRule = attachments.some(attachesAnything) ? attachments.findIndex(attachesAnything) : attachments.length;
  const shadows = layouts.map((each) => catalogue.shadowOver(layouts, each)).filter((index) => index >= 0);
  const undesigned = catalogue.sets.filter((set) => set.kind !== "card" && !layouts.some((each) => draws(each, set)));

  const at = (kind: Selection["kind"], index: number): Selection =>
    kind === "template" ? templateSelected(index) : { template, kind, index };
  const faulty = (kind: Selection["kind"], index: number) =>
    objections.some(({ place }) => startsWith(place, placeOf(at(kind, index))));
  const listOf = (kind: Selection["kind"]) => ({
    selected: selection.kind === kind ? [selection.index] : [],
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
      <Part
        title="Templates"
        actions={adder("Add a template", () => addTemplate(editor, catalogue, catalogue.sets[0] as CardSet))}
      >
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
            isShadowed: catalogue.shadowOver(layouts, each) >= 0,
          }))}
          onMove={(from, to) => put({ layouts: moved(layouts, from, to) }, "template", to)}
        />
        <p className="unmatched">
          No template
          <output className="count" aria-label="Cards with no template">
            {claims.unclaimed}
          </output>
        </p>
        <AddMenu
          label="Design another piece"
          options={undesigned.map(({ name, kind }) => [name, `${name} (${kind})`])}
          onPick={(name) => addTemplate(editor, catalogue, undesigned.find((each) => each.name === name) as CardSet)}
        />
        <Shadowing
          name={layouts.map(templateName)[shadows[0] ?? -1]}
          count={shadows.length}
          lacks="no type and no clause"
        />
      </Part>
      {layout && (
        <Part title="Layers" actions={adder("Add a region", () => addText(editor, card, side))}>
          <Layers
            editor={editor}
            isPicture={(field) => catalogue.isPicture(card.set, field)}
            isFaulty={(index) => faulty("region", index)}
          />
          {!layout.regions?.length && (
            <small className="soft">Drag on the card to draw one, or drop a picture on it.</small>
          )}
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
        <Shadowing
          name={attachments.map(ruleName)[lastRule]}
          count={attachments.length - lastRule - 1}
          lacks="no clause"
        />
      </Part>
      <div className="part">
        <Button
          className="button quiet"
          aria-pressed={selection.kind === "common"}
          onPress={() => select(at("common", 0))}
        >
          <Settings2 size={14} aria-hidden /> Icons, keywords and fonts
        </Button>
      </div>
    </nav>
  );
}

/** `name` is of what takes everything, and `count` of those that it leaves nothing. */
function Shadowing({ name, count, lacks }: { name: string | undefined; count: number; lacks: string }) {
  if (count < 1) return null;
  return (
    <Caution>
      “{name}” has {lacks}, so it takes every card, and {count === 1 ? "the one" : `the ${count}`} below it can never
      match. Narrow it or move it last before you save.
    </Caution>
  );
}
