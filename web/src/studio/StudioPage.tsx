import { Play } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { Button, Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import type { ServerError } from "../connection/owner";
import { useField } from "../observable";
import { Notice } from "../panels/Notice";
import { fetchFiles, inProse, post, type SetFile } from "./api";
import { Drafts, schemaFor } from "./drafts";
import { LayoutsTab } from "./layouts/LayoutsTab";
import { type CardSet, LAYOUTS_TAB, TABS } from "./tabs";
import "../styles/studio.css";

export default function StudioPage() {
  const [drafts, setDrafts] = useState<Drafts | null>(null);
  const [failure, setFailure] = useState<ServerError | null>(null);
  useEffect(() => {
    fetchFiles().then((files) => setDrafts(new Drafts(files)), setFailure);
  }, []);
  if (failure) return <Notice title="The Studio could not be opened" text={failure.message} offersReload />;
  return drafts && <Studio drafts={drafts} />;
}

function cardSet({ name, kind, roles, keys, rows }: SetFile): CardSet {
  const cards = rows.map((row) => Object.fromEntries(keys.map((key, column) => [key, row[column] ?? ""])));
  return { name, kind, roles, fields: keys, cards };
}

function Studio({ drafts }: { drafts: Drafts }) {
  const [shown, show] = useState<string | number>("data");
  const [files, edits] = [useField(drafts, "files"), useField(drafts, "edits")];
  const objections = useField(drafts, "objections");
  const schema = useMemo(() => schemaFor(LAYOUTS_TAB, files.schema, edits), [files, edits]);
  const sets = useMemo(() => files.sets.map(cardSet), [files]);
  const props = { schema, sets, objections, pictures: files.pictures, onChange: drafts.change };
  return (
    <Tabs className="studio" selectedKey={shown} onSelectionChange={show}>
      <header className="studio-bar">
        <h1 className="clipped">{files.name}</h1>
        <TabList aria-label="Editors">
          {TABS.map((tab) => (
            <Tab key={tab.id} id={tab.id}>
              <tab.icon size={16} aria-hidden />
              {tab.title}
              {drafts.isUnsaved(tab) && <span className="unsaved-dot" role="img" aria-label="unsaved" />}
            </Tab>
          ))}
        </TabList>
        <Button className="button" onPress={() => post<string>("tables", null).then((link) => window.open(link))}>
          <Play size={15} aria-hidden /> Try it
        </Button>
        <Button className="button primary" onPress={() => drafts.save()}>
          Save
        </Button>
      </header>
      {objections.map(({ message }) => (
        <p key={message} role="alert" className="callout problem">
          {inProse(message)}
        </p>
      ))}
      <div className="studio-panels">
        <TabPanel id="data" className="studio-panel" shouldForceMount />
        <TabPanel id="layouts" className="studio-panel" shouldForceMount>
          <LayoutsTab {...props} active={shown === "layouts"} />
        </TabPanel>
      </div>
    </Tabs>
  );
}
