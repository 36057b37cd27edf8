import { Sparkles } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "react-aria-components";
import { unusedName } from "../../../editor/gameFile/names";
import { Sheet } from "../../../ui/controls";
import { Part, SegmentsLine, TextLine, Tick } from "../../../ui/inputs";
import { DEFAULTS, type Layout } from "../../model/schema";
import { Clauses } from "../inputs/Clauses";
import { PaintLine } from "../inputs/PaintLine";
import { changed, templateName, templateSelected } from "../model/design";
import { type Card, type Catalogue, type Claims, comparable, takesEverything } from "../model/matching";
import type { Editor } from "../model/useEditor";
import { Heading } from "./Heading";

/** A column of names that is mistaken for the type has thousands of words. */
const MOST_TYPES_LISTED = 200;
const WAYS_UP = [
  ["usual", "As the set does"],
  ["landscape", "On their side"],
] as const;

interface Props {
  editor: Editor;
  layout: Layout;
  catalogue: Catalogue;
  claims: Claims;
  card: Card;
  starters: (size: number, onPick: (starter: Layout) => void) => ReactNode;
}

export function TemplateSettings({ editor, layout, catalogue, claims, card, starters }: Props) {
  const [isChoosing, setChoosing] = useState(false);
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
  const restyle = ({ background, regions = [] }: Layout) => {
    const back = layout.regions?.flatMap((each) =>
      (each.face ?? "front") === "front" ? [] : { ...each, face: "back" as const },
    );
    change({ background, regions: [...regions, ...(back ?? [])] });
    setChoosing(false);
  };
  const remove = () =>
    edit({ ...design, layouts: layouts.toSpliced(index, 1) }, { select: templateSelected(Math.max(0, index - 1)) });
  return (
    <>
      <Heading what="template" name={name} onDuplicate={duplicate} onDelete={remove} />
      <div className="part">
        <TextLine label="Name" hint={name} value={layout.name ?? ""} onChange={(name) => change({ name }, "name")} />
        <PaintLine
          label="Paper"
          hint={card.set.kind === "card" ? "White" : "The piece’s own"}
          card={card}
          value={layout.background ?? null}
          onChange={(background) => change({ background }, "paper")}
        />
        {card.set.kind === "card" && (
          <SegmentsLine
            label="Cards lie"
            options={WAYS_UP}
            value={layout.landscape ? "landscape" : "usual"}
            onChange={(way) => change({ landscape: way === "landscape" })}
          />
        )}
        <Button className="button" onPress={() => setChoosing(true)}>
          <Sparkles size={14} aria-hidden /> Start from a design…
        </Button>
        {isChoosing && (
          <Sheet title="Start from a design" wide onClose={() => setChoosing(false)}>
            <p className="soft">It takes the place of this template’s front. Undo brings that back.</p>
            {starters(280, restyle)}
          </Sheet>
        )}
      </div>
      <Readout layout={layout} count={claims.counts[index] ?? 0} catalogue={catalogue} />
      {(catalogue.sets.length > 1 || !!layout.components?.length) && (
        <Part title="Draws">
          <SetChecklist catalogue={catalogue} layout={layout} onChange={(components) => change({ components })} />
        </Part>
      )}
      <Part title="Any of these types">
        <TypeChecklist catalogue={catalogue} layout={layout} onChange={(types) => change({ types })} />
      </Part>
      <Part title="And all of these">
        <Clauses
          clauses={layout.match ?? []}
          fields={catalogue.fieldsOf(layout)}
          onChange={(match, gesture) => change({ match }, gesture)}
        />
      </Part>
    </>
  );
}

function Readout({ layout, count, catalogue }: Pick<Props, "layout" | "catalogue"> & { count: number }) {
  const total = catalogue.sizeOf(layout);
  const { components, types, match } = layout;
  const fitting = useMemo(() => catalogue.countOf({ components, types, match }), [catalogue, components, types, match]);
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

interface ChecklistProps extends Pick<Props, "catalogue" | "layout"> {
  onChange: (ticked: readonly string[]) => void;
}

/** With none listed, a template draws every set of cards, so the last tick cannot be taken off. */
function SetChecklist({ catalogue, layout, onChange }: ChecklistProps) {
  const ticked = catalogue.setsOf(layout).map(({ name }) => name);
  const tick = (name: string, isOn: boolean) => {
    const next = isOn ? [...ticked, name] : ticked.filter((each) => each !== name);
    if (next.length) onChange(next);
  };
  return (
    <div className="checklist">
      {catalogue.sets.map(({ name, kind }) => (
        <Tick key={name} label={name} value={ticked.includes(name)} onChange={(isOn) => tick(name, isOn)}>
          <span className="count">{kind}</span>
        </Tick>
      ))}
    </div>
  );
}

function TypeChecklist({ catalogue, layout, onChange }: ChecklistProps) {
  const { components, types: ticked = [] } = layout;
  const all = useMemo(() => catalogue.types({ components }), [catalogue, components]);
  const offered = all.slice(0, MOST_TYPES_LISTED);
  const isSame = (one: string) => (other: string) => comparable(one) === comparable(other);
  const strays = ticked.filter((type) => !offered.some((each) => isSame(type)(each.type)));
  return (
    <>
      {!catalogue.setsOf(layout).some(({ roles }) => roles.type) && (
        <small className="soft">
          No field holds a card’s type. Give one that role in Card data, or match by a clause.
        </small>
      )}
      <div className="checklist">
        {[...offered, ...strays.map((type) => ({ type, count: catalogue.countOf({ components, types: [type] }) }))].map(
          ({ type, count }) => (
            <Tick
              key={type}
              label={type}
              value={ticked.some(isSame(type))}
              onChange={(on) => onChange(on ? [...ticked, type] : ticked.filter((each) => !isSame(type)(each)))}
            >
              <span className="count">{count}</span>
            </Tick>
          ),
        )}
      </div>
      {all.length > offered.length && (
        <small className="soft">There are {all.length - offered.length} more. Match those by a clause.</small>
      )}
    </>
  );
}
