/** What a column's header opens: a menu, and from there its filter or a new name. */

import { useState } from "react";
import { Dialog, Menu, MenuItem, MenuSection, Popover } from "react-aria-components";
import { FormSheet, NameField } from "../../ui/FormSheet";
import type { Drafts } from "../model/drafts";
import { faultOfHeader, removeColumn, renameColumn } from "./columnEdits";
import { FilterForm } from "./FilterForm";
import type { Field } from "./fields";
import type { Rows } from "./useRows";

const LONGEST_HEADER = 100;

interface Props {
  drafts: Drafts;
  rows: Rows;
  field: Field;
  /** With the declared ones that the set lacks. */
  fields: readonly Field[];
  heading: HTMLElement;
  onSummary: () => void;
  onOpenField: (field: Field) => void;
  onClose: () => void;
}

export function ColumnMenu(props: Props) {
  const { drafts, rows, field, heading, onSummary, onOpenField, onClose } = props;
  const [page, turnTo] = useState<"menu" | "filter" | "rename">("menu");
  const [triggerRef] = useState({ current: heading });
  const { sheet } = rows;
  const { at } = field;
  const [header, column] = [sheet.columns[at], sheet.columnIds[at] ?? 0];
  if (page === "rename") return <RenameSheet {...props} />;

  const item = (words: string, action: () => void, isDisabled = false) => (
    <MenuItem
      className="menu-item"
      isDisabled={isDisabled}
      onAction={() => {
        action();
        if (!words.endsWith("…")) onClose();
      }}
    >
      {words}
    </MenuItem>
  );
  return (
    <Popover className="menu column-menu" placement="bottom start" isOpen onOpenChange={onClose} {...{ triggerRef }}>
      {page === "filter" ? (
        <Dialog aria-label={`Filter by ${header}`}>
          <FilterForm rows={rows} at={at} onDone={onClose} />
        </Dialog>
      ) : (
        <Menu aria-label={`The column ${header}`} autoFocus="first" shouldCloseOnSelect={false}>
          <MenuSection className="menu-group" aria-label="View">
            {item("Sort ascending", () => rows.sort({ column, isDescending: false }))}
            {item("Sort descending", () => rows.sort({ column, isDescending: true }))}
            {item("Filter…", () => turnTo("filter"))}
            {item("Summary", onSummary)}
          </MenuSection>
          <MenuSection className="menu-group" aria-label="Column">
            {item("Field settings", () => onOpenField(field))}
            {!sheet.file.readOnly && (
              <>
                {item("Rename…", () => turnTo("rename"))}
                {item("Move left", () => rows.moveColumn(at, at - 1), at === 0)}
                {item("Move right", () => rows.moveColumn(at, at + 1), at === sheet.columns.length - 1)}
                {item("Remove", () => removeColumn(drafts, sheet, field), sheet.columns.length === 1)}
              </>
            )}
          </MenuSection>
        </Menu>
      )}
    </Popover>
  );
}

function RenameSheet({ drafts, rows: { sheet }, field, fields, onClose }: Props) {
  const header = sheet.columns[field.at] ?? "";
  const [typed, setTyped] = useState(header);
  const name = typed.trim().replace(/\s+/g, " ");
  const problem = faultOfHeader(drafts, sheet, fields, field.at, name);
  const rename = () => {
    if (name !== header) renameColumn(drafts, sheet, field, name);
    onClose();
  };
  return (
    <FormSheet
      title={`Rename the column “${header}”`}
      confirm="Rename"
      isDisabled={!name || problem !== ""}
      onSubmit={rename}
      {...{ problem, onClose }}
    >
      <NameField value={typed} onChange={setTyped} maxLength={LONGEST_HEADER} />
      <p className="soft">
        It is renamed in every set that has it. Templates, steps, roles and filters follow when you save.
      </p>
    </FormSheet>
  );
}
