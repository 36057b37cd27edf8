import { ChevronDown, ChevronUp, CircleAlert, GripVertical } from "lucide-react";
import { type MouseEvent, type PointerEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { moved } from "../../../editor/gameFile/form";

/** Made once, so that they are not rendered again in every row at every key. */
const ICONS = {
  up: <ChevronUp size={15} aria-hidden />,
  down: <ChevronDown size={15} aria-hidden />,
  grip: <GripVertical size={14} aria-hidden />,
};

export interface Row {
  readonly name: string;
  readonly icon?: ReactNode;
  /** Over the first row of a group. */
  readonly heading?: ReactNode;
  readonly isGrouped?: boolean;
  readonly isFaint?: boolean;
  readonly detail?: ReactNode;
  readonly isFaulty: boolean;
  /** It can never be reached. */
  readonly isShadowed?: boolean;
}

interface Props {
  label: string;
  rows: readonly Row[];
  selected: readonly number[];
  /** A row that stays marked while something within it is selected. */
  open?: number;
  onSelect: (index: number, event: MouseEvent) => void;
  onMove: (from: number, to: number) => void;
}

/** Rows that are put in order by their handles, or by their arrows. */
export function OrderedList({ label, rows, selected, open, onSelect, onMove }: Props) {
  const [drag, setDrag] = useState<{ from: number; to: number } | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const pressed = useRef<string | null>(null);
  const indices = rows.map((_, index) => index);
  const order = drag ? moved(indices, drag.from, drag.to) : indices;

  const [first] = selected;
  // The focus follows a row that is moved, so that its arrow can be pressed again.
  useLayoutEffect(() => {
    const row = list.current?.children[first ?? -1];
    row?.scrollIntoView({ block: "nearest" });
    if (pressed.current) row?.querySelector<HTMLElement>(`.${pressed.current}`)?.focus();
    pressed.current = null;
  }, [first]);

  const follow = ({ clientY }: PointerEvent) => {
    if (!drag || !list.current) return;
    // The rows are shown in the order that a drop would leave them in, so it goes by how many others are above.
    const middles = [...list.current.children]
      .map((row) => row.getBoundingClientRect())
      .map(({ top, height }) => top + height / 2);
    setDrag({ ...drag, to: middles.filter((middle, index) => index !== drag.from && middle < clientY).length });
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
      {rows.map(({ name, detail, icon, heading, isGrouped, isFaint, isFaulty, isShadowed }, index) => (
        <li
          // biome-ignore lint/suspicious/noArrayIndexKey: names may repeat, and a row keeps no state.
          key={index}
          style={{ order: order.indexOf(index) }}
          data-selected={selected.includes(index) || undefined}
          data-grouped={isGrouped || undefined}
          data-faint={isFaint || undefined}
          data-open={index === open || undefined}
          data-dragged={index === drag?.from || undefined}
        >
          {heading && <div className="group-heading">{heading}</div>}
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
          <button
            type="button"
            className="name"
            aria-current={selected.includes(index)}
            onClick={(event) => onSelect(index, event)}
          >
            {icon}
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
