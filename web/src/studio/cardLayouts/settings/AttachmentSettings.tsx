import { useMemo } from "react";
import { Line, NumberInput, OffsetLine, Part, PickLine, TextLine } from "../../../ui/inputs";
import { type Attachment, type Clause, DEFAULTS } from "../../model/schema";
import { Clauses } from "../inputs/Clauses";
import { changed, ruleName } from "../model/design";
import type { Catalogue } from "../model/matching";
import type { Editor } from "../model/useEditor";
import { Fan } from "./Fan";
import { Heading } from "./Heading";

const OVERFLOWS = [
  ["compress", "Tighten the fan"],
  ["hide", "Draw only the first"],
  ["refuse", "Refuse the drop"],
] as const;
const ON_FLIP = [
  ["keep", "They stay attached"],
  ["detach", "They come off"],
] as const;

export function AttachmentSettings({
  editor,
  rule,
  catalogue,
}: {
  editor: Editor;
  rule: Attachment;
  catalogue: Catalogue;
}) {
  const { design, selection, edit } = editor;
  const { attachments = [] } = design;
  const change = (changes: Partial<Attachment>, gesture = "") =>
    edit(
      { ...design, attachments: attachments.with(selection.index, changed(rule, changes, DEFAULTS.Attachment)) },
      { gesture },
    );
  const now = { ...DEFAULTS.Attachment, ...rule };
  const remove = () => edit({ ...design, attachments: attachments.toSpliced(selection.index, 1) });
  return (
    <>
      <Heading what="attachment rule" name={ruleName(rule, selection.index)} onDelete={remove} />
      <div className="part">
        <TextLine label="Name" value={now.name} onChange={(name) => change({ name }, "name")} />
      </div>
      <Part title="The card that is dropped" actions={<Fitting catalogue={catalogue} match={now.match} />}>
        <Clauses
          clauses={now.match}
          fields={catalogue.fieldsOf({})}
          onChange={(match, gesture) => change({ match }, gesture)}
        />
      </Part>
      <Part title="Its host" actions={<Fitting catalogue={catalogue} match={now.hostMatch} />}>
        <Clauses
          clauses={now.hostMatch}
          fields={catalogue.fieldsOf({})}
          onChange={(hostMatch, gesture) => change({ hostMatch }, gesture && `host ${gesture}`)}
        />
      </Part>
      <Part title="The fan">
        <div className="fans">
          <Fan rule={now} count={now.maxPerHost} />
          <Fan rule={now} count={now.maxPerHost + 2} />
        </div>
        <OffsetLine label="Step" value={now.offset} onChange={(offset) => change({ offset }, "offset")} />
        <Line caption="Room for">
          <NumberInput
            label="Room for"
            whole
            least={1}
            most={100}
            value={now.maxPerHost}
            onChange={(maxPerHost) => change({ maxPerHost }, "most")}
          />
        </Line>
        <PickLine
          label="Past that"
          options={OVERFLOWS}
          value={now.overflow}
          onChange={(overflow) => change({ overflow })}
        />
        <PickLine
          label="Host flips"
          options={ON_FLIP}
          value={now.onHostFlip}
          onChange={(onHostFlip) => change({ onHostFlip })}
        />
      </Part>
    </>
  );
}

function Fitting({ catalogue, match }: { catalogue: Catalogue; match: readonly Clause[] }) {
  const count = useMemo(() => catalogue.countOf({ match }), [catalogue, match]);
  return (
    <output className="count" data-none={count === 0 || undefined}>
      {match.length ? `${count} / ${catalogue.sizeOf({})}` : "any card"}
    </output>
  );
}
