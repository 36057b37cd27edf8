import { Info, TriangleAlert } from "lucide-react";
import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { Button, Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { inProse } from "../../connection/owner";
import { keysOf as settingsOf } from "../../editor/gameFile/schema";
import { useField } from "../../platform/observable";
import type { Objection } from "../model/api";
import { type Drafts, schemaFor } from "../model/drafts";
import { editsOf } from "../model/sheet";
import { DATA_TAB, LAYOUT_TAB, LAYOUTS_TAB } from "../model/tabs";
import { FieldList } from "./FieldList";
import { FilterList } from "./FilterList";
import { FormatList } from "./FormatList";
import { fieldsOf, keysOf, rolesOf } from "./fields";
import { Linking } from "./Linking";
import { RoleChoices } from "./RoleChoices";
import { RowsPane } from "./RowsPane";
import "./cardData.css";
import "./gridTools.css";
import "./rowGrid.css";

const LISTED = new Intl.ListFormat("en");

/** Only this tab's, so that typing in another does not draw the grid again. */
function useOwnEdits(drafts: Drafts): Drafts["state"]["edits"] {
  const text = useSyncExternalStore(drafts.subscribe, () =>
    JSON.stringify(Object.fromEntries(DATA_TAB.sections.map((name) => [name, drafts.state.edits[name]]))),
  );
  return useMemo(() => JSON.parse(text), [text]);
}

/** Rows are edited in their files, so a set that is only in the Layout tab has none to show yet. */
function UnsavedSets({ drafts }: { drafts: Drafts }) {
  const names = useSyncExternalStore(drafts.subscribe, () => {
    const components = Object.entries(settingsOf(drafts.state.edits.game && drafts.game.components));
    const sets = components.filter(([, each]) => settingsOf(each).cards || settingsOf(each).sheet);
    return LISTED.format(sets.flatMap(([name]) => (drafts.state.sheets.has(name) ? [] : `“${name}”`)));
  });
  if (!names) return null;
  return (
    <p className="data-remark" role="status">
      <Info size={15} aria-hidden />
      <span>
        {names} will be listed here once the {LAYOUT_TAB.title} tab is saved.{" "}
        <Button className="link" onPress={() => drafts.save([LAYOUT_TAB])}>
          Save it now
        </Button>
      </span>
    </p>
  );
}

/** `sought` is the objection whose place was last asked for. */
export function DataTab({ drafts, sought }: { drafts: Drafts; sought: Objection | null }) {
  const [files, edits, sheets] = [useField(drafts, "files"), useOwnEdits(drafts), useField(drafts, "sheets")];
  const objections = useField(drafts, "objections");
  const [setName, chooseSet] = useState("");
  const [page, turnTo] = useState<string | number>("fields");
  const [opened, open] = useState<string | null>(null);
  const side = useRef<HTMLElement>(null);

  useEffect(() => {
    const [section, name] = sought?.place ?? [];
    if (section === "rows") chooseSet(String(name));
    else if (DATA_TAB.sections.some((own) => own === section)) {
      turnTo(section === "filters" || section === "formats" ? "decks" : "fields");
      requestAnimationFrame(() => side.current?.querySelector("[data-refused]")?.scrollIntoView({ block: "nearest" }));
    }
  }, [sought]);

  const sheet = sheets.get(setName) ?? sheets.values().next().value;
  const schema = useMemo(() => schemaFor(DATA_TAB, files.schema, edits), [files, edits]);
  const [fields, keys] = [fieldsOf(sheet, schema), keysOf(sheets.values(), schema)];
  const savedKeys = [...files.sets.flatMap((set) => set.keys), ...(files.schema.fields ?? []).map(({ key }) => key)];
  const unsaved = keys.filter((key) => !savedKeys.includes(key)).map((key) => `“${key}”`);
  const panel = { schema, sheet, fields, keys, objections, onChange: drafts.change };

  return (
    <div className="card-data">
      {sheet ? (
        <RowsPane
          key={sheet.file.name}
          {...{ drafts, sheet, sought, fields }}
          roles={rolesOf(sheet, schema)}
          onOpenField={({ key }) => {
            turnTo("fields");
            open(key);
          }}
        >
          {sheets.size > 1 && (
            <select aria-label="Set" value={sheet.file.name} onChange={({ target }) => chooseSet(target.value)}>
              {[...sheets].map(([name, each]) => (
                <option key={name} value={name}>
                  {editsOf(each) ? `${name} •` : name}
                </option>
              ))}
            </select>
          )}
        </RowsPane>
      ) : (
        <div className="no-catalogue">
          <h2>This game has no saved cards yet</h2>
          <p className="soft">
            In the {LAYOUT_TAB.title} tab, press the plus beside Components and choose Cards, or drop a spreadsheet on
            the table. Or link a sheet that you keep on the web.
          </p>
          <UnsavedSets drafts={drafts} />
        </div>
      )}
      <aside className="data-side" ref={side}>
        <Linking drafts={drafts} />
        <Tabs selectedKey={page} onSelectionChange={turnTo}>
          <TabList aria-label="Settings">
            <Tab id="fields">Fields and roles</Tab>
            <Tab id="decks">Deck builder</Tab>
          </TabList>
          {sheet && <UnsavedSets drafts={drafts} />}
          {unsaved.length > 0 && (
            <p className="data-remark" role="status">
              <Info size={15} aria-hidden />
              {LISTED.format(unsaved)} will be missing from the pickers in {LAYOUTS_TAB.title} until you save.
            </p>
          )}
          <TabPanel id="fields">
            <FieldList {...panel} drafts={drafts} opened={opened} onOpen={open} />
            <RoleChoices {...panel} saved={files.schema.roles ?? {}} />
          </TabPanel>
          <TabPanel id="decks">
            <FilterList {...panel} />
            <FormatList {...panel} spaces={files.spaces} />
          </TabPanel>
        </Tabs>
        {files.warnings.length > 0 && <Warnings warnings={files.warnings} />}
      </aside>
    </div>
  );
}

function Warnings({ warnings }: { warnings: readonly string[] }) {
  return (
    <details className="data-warnings">
      <summary>
        <TriangleAlert size={15} aria-hidden />
        {warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`} about the saved files
      </summary>
      <ul>
        {warnings.slice(0, 100).map((warning) => (
          <li key={warning}>{inProse(warning)}</li>
        ))}
      </ul>
    </details>
  );
}
