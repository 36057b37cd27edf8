import { useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Objection } from "../model/api";
import type { LayoutsProps } from "../model/tabs";
import { CanvasColumn } from "./canvas/CanvasColumn";
import { Samples } from "./canvas/SeatPreviews";
import { entryAt, selectionAt } from "./model/design";
import { Catalogue, UNCLAIMED } from "./model/matching";
import { isOn, type Side, selectedRegion } from "./model/regionEdits";
import { type Editor, useEditor } from "./model/useEditor";
import { type Question, usePreview } from "./model/usePreview";
import { useShownCard } from "./model/useShownCard";
import { Outline } from "./settings/Outline";
import { Settings } from "./settings/Settings";
import "./layouts.css";
import "./layouts-canvas.css";
import "./layouts-settings.css";

export function LayoutsTab(props: LayoutsProps) {
  const { sets, schema } = props;
  const catalogue = useMemo(() => new Catalogue(sets, schema.fields), [sets, schema.fields]);
  if (catalogue.cards.length) return <Layouts {...props} catalogue={catalogue} />;
  return (
    <div className="no-layouts">
      <h2>There are no cards to design yet</h2>
      <p className="soft">
        In the Layout tab, press the plus beside Components and choose Cards, or drop a spreadsheet on the table. Then
        save.
      </p>
    </div>
  );
}

function Layouts({
  schema,
  onChange,
  onRevise,
  pictures,
  objections,
  sought,
  active,
  catalogue,
}: LayoutsProps & { catalogue: Catalogue }) {
  const editor = useEditor(schema, onChange, onRevise);
  const [chosenSide, setSide] = useState<Side>("front");
  const [samples, setSamples] = useState<Question["samples"]>({});

  // As text, the conditions stay the same while a region is dragged, and the cards are not matched again.
  const conditions = JSON.stringify((schema.layouts ?? []).map(({ types, match }) => ({ types, match })));
  const claims = useMemo(() => catalogue.claims(JSON.parse(conditions)), [catalogue, conditions]);
  const template = schema.layouts?.length ? editor.selection.template : UNCLAIMED;
  const shown = useShownCard(catalogue, claims, template);
  const { card, others } = shown;
  const question = { schema, card, others, force: shown.count ? null : template, samples };
  const preview = usePreview(active ? question : null, conditions);
  const faults = [...useRefusals(editor, objections, sought), ...preview.objections];

  const region = selectedRegion(editor);
  const side = region && !isOn(chosenSide, region) ? (region.face === "back" ? "back" : "front") : chosenSide;
  if (side !== chosenSide) setSide(side);
  const turn = (to: Side) => {
    if (region && !isOn(to, region)) editor.select({ template, kind: "template", index: template });
    setSide(to);
  };

  return (
    <div className="layouts" aria-busy={preview.isBehind}>
      <Outline editor={editor} claims={claims} card={card} side={side} objections={faults} />
      <CanvasColumn editor={editor} shown={shown} preview={preview} side={side} onSide={turn} active={active}>
        <Samples outcomes={preview.outcomes} samples={samples} onChange={setSamples} />
      </CanvasColumn>
      <Settings {...{ editor, catalogue, claims, card, pictures }} objections={faults} notes={preview.notes} />
    </div>
  );
}

/** A refused save selects the first thing that it is about. Each is marked until it is changed or moved. */
function useRefusals(editor: Editor, objections: readonly Objection[], sought: Objection | null): Objection[] {
  const { design, selection, select } = editor;
  const [refused, setRefused] = useState<readonly (readonly [Objection, unknown])[]>([]);
  const goTo = useEffectEvent((objection?: Objection | null) => {
    const there = objection && selectionAt(objection.place, selection.template);
    if (there) select(there);
  });
  const mark = useEffectEvent((here: Objection[]) =>
    setRefused(here.map((each) => [each, entryAt(design, each.place)])),
  );
  useEffect(() => {
    const here = objections.filter(({ place }) => selectionAt(place, 0));
    mark(here);
    goTo(here[0]);
  }, [objections]);
  useEffect(() => goTo(sought), [sought]);
  return refused.filter(([{ place }, entry]) => entryAt(design, place) === entry).map(([objection]) => objection);
}
