import { Copy, CornerLeftUp, Trash2 } from "lucide-react";
import { type ComponentType, type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from "react";
import "./inspector.css";
import { isSame, type Place, valueAt } from "../gameFile/form";
import { type Sort, subjectAt } from "../gameFile/subjects";
import { Tool } from "./controls/buttons";
import {
  InspectingContext,
  Objections,
  type Showing,
  useGame,
  useInspecting,
  WithObjections,
} from "./controls/inspecting";
import { Typed } from "./controls/Typed";
import { AnnotationPane, ComponentPane, GamePane, type PaneProps, SpacePane, VariantPane } from "./panes";
import { Steps } from "./steps/Steps";

const PANES: Readonly<Record<Sort, ComponentType<PaneProps>>> = {
  game: GamePane,
  space: SpacePane,
  component: ComponentPane,
  setup: Steps,
  sequence: Steps,
  variant: VariantPane,
  annotation: AnnotationPane,
};

const EDITED_IN_THE_STUDIO = "Here you change this table and its spaces. The rest of the game is edited in the Studio.";

/** The settings of whatever is at a place of the game. */
export function Inspector(props: Showing) {
  const inspecting = useGame(props);
  const { form, game, place } = inspecting;
  const found = subjectAt(game, place);
  const { sort, slot } = form.atTable && found.sort !== "space" ? subjectAt(game, []) : found;
  const isGone = sort !== "setup" && valueAt(form.game, slot.place) === undefined;
  const Pane = PANES[sort];
  // A change here can break something else, as when a space is moved onto another. That is told at the change too.
  const objections = form.objections.map((objection) => {
    const { place, cause, message, inFull = message } = objection;
    const isHere = (place: Place) => isSame(subjectAt(game, place).slot.place, slot.place);
    return cause && !isHere(place) && isHere(cause) ? { message: inFull, place: cause } : objection;
  });
  return (
    <InspectingContext value={{ ...inspecting, form: { ...form, objections } }}>
      <WithHelp key={JSON.stringify(slot.place)}>
        {isGone ? (
          <p className="soft fields">It is not in the game now.</p>
        ) : (
          <WithObjections>
            <Heading sort={sort} slot={slot} />
            <div className="fields faults">
              <Objections place={slot.place} />
            </div>
            <Pane slot={slot} />
            {form.atTable && <p className="soft fields">{EDITED_IN_THE_STUDIO}</p>}
          </WithObjections>
        )}
      </WithHelp>
    </InspectingContext>
  );
}

/** Its foot explains the setting that has the pointer or the focus. */
function WithHelp({ children }: { children: ReactNode }) {
  const [[label, help], setHelp] = useState(["", ""]);
  const { form, place } = useInspecting();
  const scrolling = useRef<HTMLDivElement>(null);
  const soughtFault = form.objections.some((each) => isSame(each.place, place)) && JSON.stringify(place);
  useEffect(() => {
    if (!soughtFault) return;
    // By then its section has unfolded.
    requestAnimationFrame(() => scrolling.current?.querySelector(".fault")?.scrollIntoView({ block: "nearest" }));
  }, [soughtFault]);
  const explain = ({ target }: SyntheticEvent) => {
    const setting = (target as Element).closest<HTMLElement>("[data-help]")?.dataset;
    if (setting && setting.help !== help) setHelp([setting.label ?? "", setting.help ?? ""]);
  };
  return (
    <section className="inspector" aria-label="Inspector" onFocus={explain} onPointerOver={explain}>
      <div className="scrolling" ref={scrolling}>
        {children}
      </div>
      <footer>
        {help ? (
          <>
            <b>{label}.</b> {help}
          </>
        ) : (
          "Point at a setting to read what it does."
        )}
      </footer>
    </section>
  );
}

function Heading({ sort, slot }: PaneProps & { sort: Sort }) {
  const { form, game, onShow } = useInspecting();
  const title = { game: form.atTable ? "Table" : "Game and table", setup: "Setup", annotation: "Annotation" }[
    sort as string
  ];
  const name = String(slot.key);
  const outer = sort === "space" ? subjectAt(game, slot.place.slice(0, -1)) : undefined;
  const isWithin = outer && outer.sort !== "game";

  const rename = async (text: string) => {
    const to = text.trim();
    if (to === name) return "";
    const refusal = to ? await form.rename(slot.place, to) : "It cannot be blank.";
    if (!refusal) onShow(slot.place.with(-1, to));
    return refusal;
  };
  const duplicate = async () => {
    const copy = await form.duplicate?.(slot.place);
    if (copy) onShow(copy);
  };
  const removeIt = async () => {
    if (await form.discard(slot.place)) onShow(isWithin ? outer.slot.place : []);
  };
  return (
    <header className="inspector-heading">
      <div className="person">
        {!title && <span className="eyebrow">{sort}</span>}
        {title ? <h2>{title}</h2> : <Typed label={`Name of the ${sort}`} value={name} onFinish={rename} />}
      </div>
      {isWithin && (
        <Tool icon={CornerLeftUp} label={`Go to ${outer.slot.key}`} onPress={() => onShow(outer.slot.place)} />
      )}
      {(sort === "component" || sort === "sequence" || sort === "variant") && (
        <Tool icon={Copy} label={`Duplicate this ${sort}`} onPress={duplicate} />
      )}
      {sort !== "game" && sort !== "setup" && <Tool icon={Trash2} label={`Delete this ${sort}`} onPress={removeIt} />}
    </header>
  );
}
