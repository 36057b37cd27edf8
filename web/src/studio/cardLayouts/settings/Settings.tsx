/** The right column: the settings of whatever is selected, and what is wrong with the draft. */

import { Button } from "react-aria-components";
import { inProse } from "../../../connection/owner";
import type { Objection } from "../../model/api";
import type { Pictures } from "../../model/tabs";
import { placeOf, selectionAt, starterRegions } from "../model/design";
import type { Card, Catalogue, Claims } from "../model/matching";
import { selectedRegion } from "../model/regionEdits";
import type { Editor } from "../model/useEditor";
import { AttachmentSettings } from "./AttachmentSettings";
import { CommonSettings } from "./CommonSettings";
import { CounterSettings } from "./CounterSettings";
import { addTemplate } from "./Outline";
import { RegionSettings } from "./RegionSettings";
import { TemplateSettings } from "./TemplateSettings";

interface Props {
  editor: Editor;
  catalogue: Catalogue;
  claims: Claims;
  card: Card;
  pictures: Pictures;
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

function Selected({ editor, catalogue, claims, card, pictures }: Omit<Props, "objections" | "notes">) {
  const { design, selection } = editor;
  const { kind, index } = selection;
  const region = selectedRegion(editor);
  const counter = kind === "counter" && design.counters?.[index];
  const rule = kind === "attachment" && design.attachments?.[index];
  const layout = design.layouts?.[selection.template];
  if (region) return <RegionSettings editor={editor} region={region} catalogue={catalogue} />;
  if (counter) return <CounterSettings editor={editor} counter={counter} pictures={pictures} />;
  if (rule) return <AttachmentSettings editor={editor} rule={rule} catalogue={catalogue} />;
  if (kind === "common") return <CommonSettings editor={editor} pictures={pictures} />;
  if (layout) return <TemplateSettings editor={editor} layout={layout} catalogue={catalogue} claims={claims} />;
  return (
    <div className="part first-template">
      <h2>Design your cards</h2>
      <p className="soft">
        So far, tuckbox lays them out by itself. A template says where each field goes on the cards that match it, and
        which values players can change at the table.
      </p>
      <Button
        className="button primary"
        onPress={() => addTemplate(editor, { background: "#fbf6ea", regions: starterRegions(card.set) })}
      >
        Start from a simple layout
      </Button>
      <Button className="button" onPress={() => addTemplate(editor)}>
        Start from an empty card
      </Button>
    </div>
  );
}
