import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { withValue } from "../../editor/gameFile/form";
import { useField } from "../../platform/observable";
import { fetchPicture, type Objection } from "../model/api";
import { type Drafts, schemaFor } from "../model/drafts";
import { revise } from "../model/revising";
import type { CardSchema } from "../model/schema";
import { LAYOUTS_TAB, type LayoutsProps } from "../model/tabs";
import { CanvasColumn } from "./canvas/CanvasColumn";
import { ContactSheet } from "./canvas/ContactSheet";
import { OwnBacks } from "./canvas/OwnBacks";
import { Samples } from "./canvas/SeatPreviews";
import { cardSetsIn, iconsRenamed } from "./model/cardSets";
import { entryAt, selectionAt, templateSelected } from "./model/design";
import { Catalogue, type Conditions, UNCLAIMED } from "./model/matching";
import { isOn, type Side, selectedRegion } from "./model/regionEdits";
import { type Editor, useEditor } from "./model/useEditor";
import { type Question, usePreview } from "./model/usePreview";
import { useShownCard } from "./model/useShownCard";
import { Outline } from "./settings/Outline";
import { Settings } from "./settings/Settings";
import "./layouts.css";
import "./layouts-canvas.css";
import "./layouts-settings.css";
import "./contact-sheet.css";

export function LayoutsTab({ drafts, sought, active }: { drafts: Drafts; sought: Objection | null; active: boolean }) {
  const [files, edits] = [useField(drafts, "files"), useField(drafts, "edits")];
  const objections = useField(drafts, "objections");
  const schema = useMemo(() => schemaFor(LAYOUTS_TAB, files.schema, edits), [files, edits]);
  const catalogue = useMemo(() => new Catalogue(cardSetsIn(files), files.schema.fields), [files]);
  const onOwnBacks = async (set: string, ownBacks: boolean) => {
    const place = ["components", set, "ownBacks"];
    const [objection] = await drafts.saveAlone((game) => withValue(game, place, ownBacks || undefined));
    if (objection) throw new Error(objection.message);
  };
  if (catalogue.cards.length) {
    return (
      <Layouts
        {...{ schema, catalogue, objections, sought, active, onOwnBacks }}
        folder={{ pictures: files.pictures, fonts: files.fonts, picture: fetchPicture, upload: drafts.upload }}
        renamedIcons={JSON.stringify(iconsRenamed(drafts.renames, files.schema.icons, schema.icons))}
        onChange={drafts.change}
        onRevise={(operation, takeIn) => revise(drafts, LAYOUTS_TAB, operation, takeIn)}
      />
    );
  }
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

/** Until the save, cards still name a renamed icon as they did, so it is drawn by both names. */
function withFormerIcons(schema: CardSchema, renamed: Record<string, string>): CardSchema {
  const former = Object.entries(renamed).flatMap(([old, name]) =>
    schema.icons?.[name] ? [[old, schema.icons[name]]] : [],
  );
  return former.length ? { ...schema, icons: { ...schema.icons, ...Object.fromEntries(former) } } : schema;
}

function Layouts(props: LayoutsProps & { catalogue: Catalogue }) {
  const { onChange, onRevise, onOwnBacks, folder, renamedIcons, objections, sought, active, catalogue } = props;
  const editor = useEditor(props.schema, onChange, onRevise);
  const schema = useMemo(() => withFormerIcons(props.schema, JSON.parse(renamedIcons)), [props.schema, renamedIcons]);
  const [chosenSide, setSide] = useState<Side>("front");
  const [samples, setSamples] = useState<Question["samples"]>({});

  // As text, the conditions stay the same while a region is dragged, and the cards are not matched again.
  const conditions = JSON.stringify(
    schema.layouts?.map(({ components, types, match }) => ({ components, types, match })) ?? [],
  );
  const templates: Conditions[] = useMemo(() => JSON.parse(conditions), [conditions]);
  const claims = useMemo(() => catalogue.claims(templates), [catalogue, templates]);
  const template = templates.length ? editor.selection.template : UNCLAIMED;
  const shown = useShownCard(catalogue, claims, template, templates[template]);
  const { card, others } = shown;
  const question = { schema, card, others, force: shown.position ? null : template, samples };
  const preview = usePreview(active ? question : null, conditions, catalogue);
  const faults = [...useRefusals(editor, objections, sought), ...preview.objections];

  const region = selectedRegion(editor);
  const ofTheRegion = region && !isOn(chosenSide, region) && (region.face === "back" ? "back" : "front");
  const side = ofTheRegion || (card.set.ownBacks === undefined ? "front" : chosenSide);
  if (side !== chosenSide) setSide(side);
  const turn = (to: Side) => {
    if (region && !isOn(to, region)) editor.select({ template, kind: "template", index: template });
    setSide(to);
  };

  const pick = (index: number) => {
    const claimant = claims.claimant[index] ?? UNCLAIMED;
    if (claimant !== UNCLAIMED && claimant !== template) editor.select(templateSelected(claimant));
    shown.pick(index, claimant === UNCLAIMED ? template : claimant);
  };
  const shape = preview.looks?.canvas.face;

  return (
    <div className="layouts" aria-busy={preview.isBehind}>
      <Outline {...{ editor, catalogue, claims, card, side }} objections={faults} />
      <CanvasColumn {...{ editor, folder, shown, preview, side, active }} onSide={turn}>
        {side === "back" && <OwnBacks set={card.set} onChange={onOwnBacks} />}
        <Samples outcomes={preview.outcomes} samples={samples} onChange={setSamples} />
        {shape && <ContactSheet {...{ schema, catalogue, claims, shown, shape, side, active }} onPick={pick} />}
      </CanvasColumn>
      <Settings
        {...{ editor, schema, catalogue, claims, card, folder, side, active }}
        look={preview.looks?.canvas}
        objections={faults}
        notes={preview.notes}
      />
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
