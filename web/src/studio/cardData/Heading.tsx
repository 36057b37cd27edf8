import { ArrowDown, ArrowUp, ChevronDown, Funnel } from "lucide-react";
import { type DragEvent, useState } from "react";
import type { FoundRoles } from "../model/api";
import { type Field, ROLE_NAMES, TYPE_ICONS } from "./fields";
import type { Rows } from "./useRows";

const DRAGGED_COLUMN = "application/x-tuckbox-column";

interface Props {
  rows: Rows;
  field: Field;
  roles: FoundRoles;
  onOpen: (at: number) => void;
}

/** A column's header. It opens the column's menu, and is dragged onto another to take its place. */
export function Heading({ rows, field, roles, onOpen }: Props) {
  const { sheet, view } = rows;
  const [isTarget, setTarget] = useState(false);
  const column = sheet.columnIds[field.at] ?? 0;
  const Icon = TYPE_ICONS[field.type ?? "text"];
  const parts = Object.entries(ROLE_NAMES).filter(([part]) => roles[part as keyof FoundRoles] === field.key);
  const about = [`The field “${field.key}”`, ...parts.map(([, name]) => `Role: ${name}`)].join("\n");
  const way = view.sort?.column === column ? (view.sort.isDescending ? "descending" : "ascending") : undefined;
  const Arrow = way ? { ascending: ArrowUp, descending: ArrowDown }[way] : ChevronDown;
  const ours = (then: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer.types.includes(DRAGGED_COLUMN)) return;
    event.preventDefault();
    setTarget(event.type === "dragover");
    then(event);
  };
  return (
    <th
      scope="col"
      aria-sort={way}
      data-selected={isTarget || undefined}
      onDragOver={ours(() => {})}
      onDragLeave={ours(() => {})}
      onDrop={ours(({ dataTransfer }) => rows.moveColumn(Number(dataTransfer.getData(DRAGGED_COLUMN)), field.at))}
    >
      <button
        type="button"
        title={about}
        aria-haspopup="menu"
        data-heading={field.at}
        data-has-role={parts.length > 0 || undefined}
        draggable={!sheet.file.readOnly}
        onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_COLUMN, String(field.at))}
        onClick={() => onOpen(field.at)}
      >
        <Icon size={13} aria-hidden />
        <span className="clipped">{sheet.columns[field.at]}</span>
        {view.filters.has(column) && <Funnel size={13} role="img" aria-label="filtered" data-in-use />}
        <Arrow size={13} aria-hidden data-in-use={way} />
      </button>
    </th>
  );
}
