import { Braces } from "lucide-react";
import { Menu, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import { IconButton } from "../../../ui/controls";
import type { Card } from "../model/matching";

interface Props {
  /** Of the setting that takes the field. */
  label: string;
  /** Its cells are shown beside the fields. */
  card: Card;
  onPick: (placeholder: string, cell: string) => void;
}

export const CELL = /\{\{([^{}\n]+)\}\}/g;

export const hasACell = (text: string | null | undefined): boolean => !!text?.match(CELL);

/** As the server fills it in for this card. */
export function filledIn(text: string, { cells }: Card): string {
  const cellOf = (name: string) =>
    Object.entries(cells).find(([key]) => key.toLowerCase() === name.trim().toLowerCase())?.[1];
  return text.replace(CELL, (_, name: string) => cellOf(name)?.trim() ?? "");
}

/** Offers the fields of a card, to be filled in as `{{Field}}`. */
export function FieldMenu({ label, card, onPick }: Props) {
  return (
    <MenuTrigger>
      <IconButton icon={Braces} label={`Use a field in ${label}`} />
      <Popover className="menu field-menu" placement="bottom end" offset={4}>
        <Menu aria-label="Fields">
          {card.set.fields.map((field) => (
            <MenuItem
              key={field}
              className="menu-item"
              aria-label={field}
              textValue={field}
              onAction={() => onPick(`{{${field}}}`, card.cells[field]?.trim() ?? "")}
            >
              <span>{field}</span>
              <span className="soft clipped">{card.cells[field]}</span>
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
