/** The right column: the settings of whatever is selected, and what is wrong with the draft. */

import { Button } from "react-aria-components";
import type { Look } from "../../../cards/look";
import { inProse } from "../../../connection/owner";
import type { Objection } from "../../model/api";
import type { CardSchema, Layout } from "../../model/schema";
import type { Folder } from "../../model/tabs";
import { placeOf, selectionAt } from "../model/design";
import type { Card, Catalogue, Claims } from "../model/matching";
import { type Side, selectedRegion } from "../model/regionEdits";
import type { Editor } from "../model/useEditor";
import { AttachmentSettings } from "./AttachmentSettings";
import { CommonSettings } from "./CommonSettings";
import { CounterSettings } from "./CounterSettings";
import { addTemplate } from "./Outline";
import { RegionSettings } from "./RegionSettings";
import { StarterGallery } from "./StarterGallery";
import { TemplateSettings } from "./TemplateSettings";

interface Props {
  editor: Editor;
  catalogue: Catalogue;
  claims: Claims;
  card: Card;
  schema: CardSchema;
  /** Of that card, once it has been drawn. */
  look: Look | undefined;
  folder: Folder;
  side: Side;
  active: boolean;
  objections: readonly Objection[];
  notes: readonly string[];
}

export function Settings({ objections, notes, ...props }: Props) {
  const { selection, select } = props.editor;
  return (
    <aside className="layouts-settings" aria-label="Settings">
      <div key={placeOf(selection).join()}>
        <Selected {...props} />
      </div>
      <ul className="draft-faults" aria-label="Problems with the draft">
        {[...new Map(objections.map(({ message, place }) => [message, selectionAt(place, selection.template)]))].map(
          ([message, there]) => (
            <li key={message} className="problem">
              {there ? <Button onPress={() => select(there)}>{inProse(message)}</Button> : inProse(message)}
            </li>
          ),
        )}
        {[...new Set(notes)].map((note) => (
          <li key={note}>{inProse(note)}</li>
        ))}
      </ul>
    </aside>
  );
}

function Selected(props: Omit<Props, "objections" | "notes">) {
  const { editor, schema, catalogue, claims, card, look, folder, side, active } = props;
  const { design, selection } = editor;
  const { kind, index } = selection;
  const counter = kind === "counter" && design.counters?.[index];
  const rule = kind === "attachment" && design.attachments?.[index];
  const layout = design.layouts?.[selection.template];
  const starters = (size: number, onPick: (starter: Layout) => void) =>
    look && active && <StarterGallery {...{ schema, catalogue, card, look, size, onPick }} />;
  if (selectedRegion(editor)) return <RegionSettings {...{ editor, catalogue, folder, card, side }} />;
  if (counter) return <CounterSettings editor={editor} counter={counter} folder={folder} />;
  if (rule) return <AttachmentSettings editor={editor} rule={rule} catalogue={catalogue} />;
  if (kind === "common") return <CommonSettings editor={editor} folder={folder} />;
  if (layout) return <TemplateSettings {...{ editor, layout, catalogue, claims, card, starters }} />;
  return (
    <div className="part first-template">
      <h2>Design your cards</h2>
      {/* Above the designs, which come a moment later and would move it from under the pointer. */}
      <Button className="button" onPress={() => addTemplate(editor, catalogue, card.set)}>
        Start from an empty card
      </Button>
      <p className="soft">Or from one of these. Each is made from your own columns, and all of it can be changed.</p>
      {starters(176, (starter) => addTemplate(editor, catalogue, card.set, starter))}
    </div>
  );
}
