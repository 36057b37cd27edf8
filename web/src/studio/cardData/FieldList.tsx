import { ChevronRight } from "lucide-react";
import { useEffect, useRef } from "react";
import { Button } from "react-aria-components";
import { isSame } from "../../editor/gameFile/form";
import { Tick } from "../../ui/inputs";
import type { Drafts } from "../model/drafts";
import type { CardField } from "../model/schema";
import { edited, savedHeaders } from "../model/sheet";
import { removeColumn } from "./columnEdits";
import { type Field, isSameName, TYPE_ICONS, wordsOf } from "./fields";
import { removeField, renameField } from "./newColumns";
import type { PanelProps } from "./panel";
import { AddButton, ChoiceSetting, Group, NameSetting, refusal, replaced, TextSetting, Words } from "./settings";

const TYPE_NAMES = { text: "Text", number: "Number", select: "One of a list", image: "Picture" };
const TYPES = ["text", "number", "select", "image"] as const;

interface Props extends PanelProps {
  drafts: Drafts;
  /** The key of the field whose settings show. */
  opened: string | null;
  onOpen: (key: string | null) => void;
}

function addColumn({ drafts, sheet }: Props, header: string): void {
  if (sheet) drafts.changeSheet(sheet.file.name, (now) => edited(now, { columns: [...now.columns, header] }));
}

function faultOfKey({ fields, sheet }: Props, key: string, own?: Field): string {
  const others = fields.filter((field) => field !== own);
  const isTaken = others.some((field) => isSameName(field.key, key) || isSameName(sheet?.columns[field.at] ?? "", key));
  return isTaken ? "Another field has that name." : "";
}

export function FieldList(props: Props) {
  const { schema, fields, onChange, onOpen } = props;
  const add = (key: string) => {
    onChange("fields", [...(schema.fields ?? []), { key }]);
    addColumn(props, key);
    onOpen(key);
  };
  return (
    <Group title="Fields" about="What each column holds. Layouts and filters know a field by its key.">
      <ul className="field-list">
        {fields.map((field) => (
          <FieldItem key={field.at < 0 ? `declared ${field.declaredAt}` : field.at} {...props} field={field} />
        ))}
      </ul>
      <NameSetting
        label="Add a field"
        placeholder="Its name, then Enter"
        faultOf={(key) => faultOfKey(props, key)}
        onDone={add}
      />
    </Group>
  );
}

function FieldItem(props: Props & { field: Field }) {
  const { field, opened, objections, onOpen } = props;
  const item = useRef<HTMLLIElement>(null);
  const isOpen = opened === field.key;
  useEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  const Icon = TYPE_ICONS[field.type ?? "text"];
  return (
    <li ref={item} {...refusal(objections, "fields", field.declaredAt)}>
      <Button aria-expanded={isOpen} onPress={() => onOpen(isOpen ? null : field.key)}>
        <Icon size={14} aria-hidden />
        <b className="clipped">{field.key}</b>
        <small className="soft">
          {field.at < 0 ? "No column here" : field.private ? "Private" : TYPE_NAMES[field.type ?? "text"]}
        </small>
        <ChevronRight size={14} aria-hidden />
      </Button>
      {isOpen && <FieldSettings {...props} />}
    </li>
  );
}

function FieldSettings(props: Props & { field: Field }) {
  const { drafts, schema, sheet, field, fields, onChange, onOpen } = props;
  const { at, declaredAt, ...settings } = field;
  const declared = schema.fields ?? [];
  const headers = sheet ? savedHeaders(sheet) : [];
  const header = headers[at] ?? field.column ?? field.key;

  const change = (changes: Partial<CardField>) => {
    const now = { ...settings, ...changes };
    const wasInFile = drafts.state.files.schema.fields?.some(({ key }) => key === field.key);
    // A column needs no declaration to be a text field.
    const isIdle = !wasInFile && at >= 0 && isSame(now, { key: header });
    if (declaredAt >= 0) onChange("fields", replaced(declared, declaredAt, isIdle ? undefined : now));
    else if (!isIdle) onChange("fields", [...declared, now]);
  };
  const rename = (name: string) => renameField(drafts, sheet, field, name, () => onOpen(name));
  const changeType = (type: CardField["type"]) =>
    change({
      type: type === "text" ? undefined : type,
      options: type === "select" && wordsOf(field, sheet).length ? wordsOf(field, sheet) : undefined,
    });
  const remove = () => (sheet && at >= 0 ? removeColumn(drafts, sheet, field) : removeField(drafts, field));

  const options = field.options ?? [];
  const unclaimed = fields.flatMap((other) => (other.declaredAt < 0 && headers[other.at]) || []);
  return (
    <div className="data-settings">
      <NameSetting label="Key" initial={field.key} faultOf={(key) => faultOfKey(props, key, field)} onDone={rename} />
      <TextSetting
        label="Label"
        value={field.label}
        placeholder="From the key"
        onChange={(label) => change({ label })}
      />
      <ChoiceSetting
        label="Holds"
        value={field.type ?? "text"}
        choices={TYPES}
        nameOf={(type) => TYPE_NAMES[type]}
        onChange={changeType}
      />
      <Tick
        label="Private: keep it off the cards"
        value={!!field.private}
        onChange={(isOn) => change({ private: isOn || undefined })}
      />
      {field.type === "select" && (
        <div>
          <NameSetting
            label="Add an option"
            faultOf={(word) => (options.some((option) => isSameName(option, word)) ? "It is there already." : "")}
            onDone={(word) => change({ options: [...options, word] })}
          />
          <Words words={options} onChange={(left) => change({ options: left.length ? left : undefined })} />
        </div>
      )}
      {at < 0 && unclaimed.length > 0 && (
        <ChoiceSetting
          label="Read from"
          value=""
          placeholder="No column"
          choices={unclaimed}
          onChange={(column) => change({ column })}
        />
      )}
      {at < 0 && sheet && !sheet.file.readOnly && (
        <AddButton onPress={() => addColumn(props, header)}>Add the column “{header}”</AddButton>
      )}
      {at >= 0 && sheet?.columns[at] !== field.key && (
        <small className="soft">
          Read from the column “{sheet?.columns[at]}”.{header === field.key && " The key follows it when you save."}
        </small>
      )}
      {(at < 0 || !sheet?.file.readOnly) && (
        <Button className="button danger" onPress={remove}>
          {at < 0 ? "Remove the field" : "Remove the field and its column"}
        </Button>
      )}
    </div>
  );
}
