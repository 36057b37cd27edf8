import { ChevronDown, ChevronUp, CircleAlert, GripVertical } from "lucide-react";
import { type PointerEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { moved } from "../../../editor/gameFile/form";

/** Made once, so that they are not rendered again in every row at every key. */
const ICONS = {
  up: <ChevronUp size={15} aria-hidden />,
  down: <ChevronDown size={15} aria-hidden />,
  grip: <GripVertical size={14} aria-hidden />,
};

export interface Row {
  readonly name: string;
  readonly detail?: ReactNode;
  readonly isFaulty: boolean;
  /** It can never be reached. */
  readonly isShadowed?: boolean;
}

interface Props {
  label: string;
  rows: readonly Row[];
  selected: number | null;
  /** A row that stays marked while something within it is selected. */
  open?: number;
  onSelect: (index: number) => void;
  onMove: (from: number, to: number) => void;
}

/** Rows that are put in order by their handles, or by their arrows. */
export function OrderedList({ label, rows, selected, open, onSelect, onMove }: Props) {
  const [drag, setDrag] = useState<{ from: number; to: number } | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const pressed = useRef<string | null>(null);
  const indices = rows.map((_, index) => index);
  const order = drag ? moved(indices, drag.from, drag.to) : indices;

  // The focus follows a row that is moved, so that its arrow can be pressed again.
  useLayoutEffect(() => {
    const row = selected === null ? undefined : list.current?.children[selected];
    row?.scrollIntoView({ block: "nearest" });
    if (pressed.current) row?.querySelector<HTMLElement>(`.${pressed.current}`)?.focus();
    pressed.current = null;
  }, [selected]);

  const follow = ({ clientY }: PointerEvent) => {
    const box = list.current?.getBoundingClientRect();
    if (!drag || !box) return;
    const under = Math.floor(((clientY - box.top) / box.height) * rows.length);
    setDrag({ ...drag, to: Math.max(0, Math.min(rows.length - 1, under)) });
  };
  const drop = () => drag && drag.from !== drag.to && onMove(drag.from, drag.to);
  const arrow = (index: number, name: string, way: "up" | "down") => {
    const to = index + (way === "up" ? -1 : 1);
    const move = () => {
      if (!rows[to]) return;
      pressed.current = way;
      onMove(index, to);
    };
    return (
      <button type="button" className={way} aria-label={`Move ${name} ${way}`} aria-disabled={!rows[to]} onClick={move}>
        {ICONS[way]}
      </button>
    );
  };

  return (
    <ol className="ordered" aria-label={label} ref={list}>
      {rows.map(({ name, detail, isFaulty, isShadowed }, index) => (
        <li
          // biome-ignore lint/suspicious/noArrayIndexKey: names may repeat, and a row keeps no state.
          key={index}
          style={{ order: order.indexOf(index) }}
          data-selected={index === selected || undefined}
          data-open={index === open || undefined}
          data-dragged={index === drag?.from || undefined}
        >
          <span
            className="grip"
            title="Drag to reorder"
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              setDrag({ from: index, to: index });
            }}
            onPointerMove={follow}
            onPointerUp={drop}
            onLostPointerCapture={() => setDrag(null)}
          >
            {ICONS.grip}
          </span>
          <button type="button" className="name" aria-current={index === selected} onClick={() => onSelect(index)}>
            {isShadowed ? <s className="clipped">{name}</s> : <span className="clipped">{name}</span>}
            {isFaulty && <CircleAlert className="problem" size={14} role="img" aria-label="has a problem" />}
          </button>
          {arrow(index, name, "up")}
          {arrow(index, name, "down")}
          {detail}
        </li>
      ))}
    </ol>
  );
}
