import { useMemo } from "react";
import { unusedName } from "../../../editor/gameFile/names";
import { Caution, ColourLine, Part, TextLine, Tick } from "../../../ui/inputs";
import { DEFAULTS, type Layout } from "../../model/schema";
import { changed, templateName, templateSelected } from "../model/design";
import { type Catalogue, type Claims, comparable, takesEverything } from "../model/matching";
import type { Editor } from "../model/useEditor";
import { Clauses } from "./Clauses";
import { Heading } from "./Heading";

/** A column of names that is mistaken for the type has thousands of words. */
const MOST_TYPES_LISTED = 200;

interface Props {
  editor: Editor;
  layout: Layout;
  catalogue: Catalogue;
  claims: Claims;
}

export function TemplateSettings({ editor, layout, catalogue, claims }: Props) {
  const { design, selection, edit } = editor;
  const { layouts = [] } = design;
  const { index } = selection;
  const name = templateName(layout, index);
  const change = (changes: Partial<Layout>, gesture = "") =>
    edit({ ...design, layouts: layouts.with(index, changed(layout, changes, DEFAULTS.Layout)) }, { gesture });
  // The copy goes above, where it can be narrowed to take some of the original's cards.
  const duplicate = () => {
    const copy = { ...layout, name: unusedName(name, layouts.map(templateName)) };
    edit({ ...design, layouts: layouts.toSpliced(index, 0, copy) });
  };
  const remove = () =>
    edit({ ...design, layouts: layouts.toSpliced(index, 1) }, { select: templateSelected(Math.max(0, index - 1)) });
  return (
    <>
      <Heading what="template" name={name} onDuplicate={duplicate} onDelete={remove} />
      <div className="part">
        <TextLine label="Name" hint={name} value={layout.name ?? ""} onChange={(name) => change({ name }, "name")} />
        <ColourLine
          label="Paper"
          hint="White"
          value={layout.background ?? null}
          onChange={(background) => change({ background }, "paper")}
        />
      </div>
      <Readout layout={layout} count={claims.counts[index] ?? 0} catalogue={catalogue} />
      <Part title="Any of these types">
        <TypeChecklist catalogue={catalogue} ticked={layout.types ?? []} onChange={(types) => change({ types })} />
      </Part>
      <Part title="And all of these">
        <Clauses
          clauses={layout.match ?? []}
          fields={catalogue.fields}
          onChange={(match, gesture) => change({ match }, gesture)}
        />
      </Part>
    </>
  );
}

function Readout({ layout, count, catalogue }: Pick<Props, "layout" | "catalogue"> & { count: number }) {
  const total = catalogue.cards.length;
  const { types, match } = layout;
  const fitting = useMemo(() => catalogue.claims([{ types, match }]).counts[0] ?? 0, [catalogue, types, match]);
  const taken = fitting - count;
  const remark =
    count === total
      ? "Every card matches, which leaves none for another template."
      : takesEverything(layout) && count
        ? "With no type and no clause, it takes all that are left."
        : taken
          ? `Templates above it take ${count ? "another" : "all"} ${taken} that would match.`
          : count
            ? "The first template that matches a card takes it."
            : "No card matches.";
  return (
    <div className="readout" data-tone={count === 0 ? "none" : count === total ? "all" : "some"}>
      <output aria-label="Cards matched">
        matches <b>{count}</b> / {total}
      </output>
      <span className="share" aria-hidden>
        <span style={{ width: `${(100 * count) / total}%` }} />
      </span>
      <small>{remark}</small>
    </div>
  );
}

interface ChecklistProps extends Pick<Props, "catalogue"> {
  ticked: readonly string[];
  onChange: (types: readonly string[]) => void;
}

function TypeChecklist({ catalogue, ticked, onChange }: ChecklistProps) {
  const all = useMemo(() => catalogue.types(), [catalogue]);
  const offered = all.slice(0, MOST_TYPES_LISTED);
  const isSame = (one: string) => (other: string) => comparable(one) === comparable(other);
  const strays = ticked.filter((type) => !offered.some((each) => isSame(type)(each.type)));
  return (
    <>
      {!catalogue.hasTypes && (
        <Caution>No field holds a card’s type. Give one that role in Card data, or match by a clause.</Caution>
      )}
      <div className="checklist">
        {[...offered, ...strays.map((type) => ({ type, count: catalogue.countOf(type) }))].map(({ type, count }) => (
          <Tick
            key={type}
            label={type}
            value={ticked.some(isSame(type))}
            onChange={(on) => onChange(on ? [...ticked, type] : ticked.filter((each) => !isSame(type)(each)))}
          >
            <span className="count">{count}</span>
          </Tick>
        ))}
      </div>
      {all.length > offered.length && (
        <small className="soft">There are {all.length - offered.length} more. Match those by a clause.</small>
      )}
    </>
  );
}
