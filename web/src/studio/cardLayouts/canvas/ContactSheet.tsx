/** Every piece of the set under the draft, with a mark on those that need a look. Only those in view are drawn. */

import { ChevronsDown, ChevronsUp, CircleAlert, type LucideIcon, Scissors, Shrink } from "lucide-react";
import { useLayoutEffect, useMemo, useRef, useState } from "react";
import { ToggleButton } from "react-aria-components";
import { CardImage } from "../../../cards/CardImage";
import type { Size } from "../../../geometry/pose";
import { counted } from "../../../text/counted";
import { IconButton } from "../../../ui/controls";
import type { CardSchema } from "../../model/schema";
import type { Report } from "../model/draftFaces";
import type { Card, Catalogue, Claims } from "../model/matching";
import type { Side } from "../model/regionEdits";
import { useProofs } from "../model/useProofs";
import type { ShownCard } from "../model/useShownCard";
import { useSize } from "./useSize";

/** In pixels. */
const [SMALL, LARGE, GAP] = [92, 200, 12];
const WORTH_TELLING = 100;

type Mark = "cut" | "fault" | "shrunk";

/** The gravest first. */
const MARKS: readonly (readonly [Mark, string, LucideIcon])[] = [
  ["cut", "cut short", Scissors],
  ["fault", "faulty", CircleAlert],
  ["shrunk", "shrunk", Shrink],
];

function markOf(report: Report | undefined): Mark | undefined {
  return report?.cut ? "cut" : report?.faults.length ? "fault" : report?.shrunk.length ? "shrunk" : undefined;
}

const inWords = ({ faults, shrunk }: Report): string[] => [
  ...faults.map((fault) => fault.charAt(0).toUpperCase() + fault.slice(1)),
  ...shrunk.map((what) => `The text shrank to fit ${what}.`),
];

function nameOf({ set, cells, at }: Card): string {
  const name = cells[set.roles.title ?? set.roles.key ?? "name"] || `${set.name} ${at + 1}`;
  return set.faces && cells.state && cells.state !== name ? `${name}, ${cells.state}` : name;
}

interface Props {
  schema: CardSchema;
  catalogue: Catalogue;
  claims: Claims;
  shown: ShownCard;
  /** Of the piece on the canvas. */
  shape: Size;
  side: Side;
  active: boolean;
  /** By its place in the catalogue. */
  onPick: (card: number) => void;
}

export function ContactSheet({ schema, catalogue, claims, shown, shape, side, active, onPick }: Props) {
  const { start, others } = shown;
  const { set } = shown.card;
  const cards = useMemo(() => catalogue.cards.slice(start, start + set.cards.length), [catalogue, start, set]);
  const [isLarge, setLarge] = useState(false);
  const [only, setOnly] = useState<Mark | null>(null);
  const [scrolled, setScrolled] = useState(0);
  const scroller = useRef<HTMLDivElement>(null);
  const room = useSize(scroller);
  const inView = useRef<number[]>([]);
  const claimant = claims.claimant.subarray(start, start + cards.length);
  const { all, unchecked, turn } = useProofs({ schema, cards, claimant, others, active, inView: () => inView.current });

  const places = useMemo(() => [...cards.keys()], [cards]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `all` changes in place, at each turn.
  const marked = useMemo(() => Map.groupBy(places, (at) => markOf(all.get(at))), [places, all, turn]);
  const withMark = (mark: Mark) => marked.get(mark) ?? [];
  const listed = only ? withMark(only) : places;
  const height = isLarge ? LARGE : SMALL;
  const width = Math.round(height * Math.min(shape.width / shape.height, 2));
  const columns = Math.max(1, Math.floor(room.width / (width + GAP)));
  // Small, it is one row that scrolls sideways.
  const [step, perStep, length] = isLarge ? [height + GAP, columns, room.height] : [width + GAP, 1, room.width];
  const first = Math.max(0, Math.floor(scrolled / step) - 1) * perStep;
  inView.current = listed.slice(first, (Math.ceil((scrolled + length) / step) + 1) * perStep);
  const extent = Math.ceil(listed.length / perStep) * step;

  // biome-ignore lint/correctness/useExhaustiveDependencies: another list starts from its top.
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, 0);
    setScrolled(0);
  }, [set.name, only, isLarge]);

  return (
    <section
      className="contact-sheet"
      aria-label="Contact sheet"
      aria-busy={unchecked > 0}
      data-large={isLarge || undefined}
    >
      <header>
        <h3 className="eyebrow clipped">{set.name}</h3>
        <span className="soft">
          {counted(cards.length, set.kind === "card" ? "card" : "face")}
          {unchecked > WORTH_TELLING && `, checking ${unchecked.toLocaleString("en")} more…`}
        </span>
        {MARKS.map(([mark, words, Icon]) => {
          const { length } = withMark(mark);
          return (
            (length > 0 || only === mark) && (
              <ToggleButton
                key={mark}
                className="mark-filter"
                data-mark={mark}
                isSelected={only === mark}
                onChange={(isOn) => setOnly(isOn ? mark : null)}
              >
                <Icon size={13} aria-hidden /> {length} {words}
              </ToggleButton>
            )
          );
        })}
        <IconButton
          icon={isLarge ? ChevronsDown : ChevronsUp}
          label={isLarge ? "Make the contact sheet small" : "Make the contact sheet large"}
          onPress={() => setLarge(!isLarge)}
        />
      </header>
      <div
        ref={scroller}
        onScroll={({ currentTarget }) => setScrolled(isLarge ? currentTarget.scrollTop : currentTarget.scrollLeft)}
        onWheel={({ currentTarget, deltaY }) => isLarge || currentTarget.scrollBy(deltaY, 0)}
      >
        <ul style={isLarge ? { height: extent } : { width: extent, height: height + GAP }}>
          {inView.current.map((at, offset) => {
            const [proof, place] = [all.get(at), first + offset];
            const [column, row] = isLarge ? [place % columns, Math.floor(place / columns)] : [place, 0];
            const [mark, words, Icon] = MARKS.find(([each]) => each === markOf(proof)) ?? [];
            const [look, name] = [proof?.[side], nameOf(cards[at] as Card)];
            const fit = look ? Math.min(width / look.face.width, height / look.face.height) : 0;
            return (
              <li key={at} style={{ left: column * (width + GAP), top: row * (height + GAP), width, height }}>
                <button
                  type="button"
                  aria-label={`Show ${name}${words ? `, ${words}` : ""}`}
                  aria-current={at === shown.card.at}
                  title={[name, ...(proof ? inWords(proof) : [])].join("\n")}
                  onClick={() => onPick(start + at)}
                >
                  {look && <CardImage side={look} size={fit * Math.max(look.face.width, look.face.height)} />}
                  {Icon && <Icon className="mark" data-mark={mark} size={20} aria-hidden />}
                </button>
              </li>
            );
          })}
        </ul>
        {only && !listed.length && <p className="soft">None is left.</p>}
      </div>
    </section>
  );
}
