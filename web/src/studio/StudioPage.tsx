import { useEffect, useMemo, useState } from "react";
import { TabPanel, Tabs } from "react-aria-components";
import { NOT_FOUND, type ServerError, UNAUTHORIZED } from "../connection/owner";
import { useField } from "../observable";
import { LobbyLink } from "../panels/ClosedPage";
import { Notice } from "../panels/Notice";
import { LoadingPage } from "../panels/Safeguards";
import { ReportView } from "../report/ReportView";
import { fetchFiles, gameId, inProse, type Objection, type SetFile } from "./api";
import { DataTab } from "./data/DataTab";
import { Drafts, schemaFor } from "./drafts";
import { LayoutTab } from "./layout/LayoutTab";
import { LayoutsTab } from "./layouts/LayoutsTab";
import { Notices } from "./Notices";
import { StudioBar } from "./StudioBar";
import { type CardSet, DATA_TAB, LAYOUT_TAB, LAYOUTS_TAB, REPORT_TAB, type StudioTab, TABS, tabAt } from "./tabs";
import { useSafekeeping } from "./useSafekeeping";
import "../styles/studio.css";

export default function StudioPage() {
  const [drafts, setDrafts] = useState<Drafts | null>(null);
  const [failure, setFailure] = useState<ServerError | null>(null);
  useEffect(() => {
    fetchFiles().then((files) => {
      document.title = `${files.name} · Studio`;
      setDrafts(new Drafts(files));
    }, setFailure);
  }, []);
  if (failure?.status === UNAUTHORIZED) return <Notice title="This Studio is private" text={failure.message} />;
  if (failure?.status === NOT_FOUND)
    return (
      <Notice title="There is no such game" text={failure.message}>
        <LobbyLink />
      </Notice>
    );
  if (failure) return <Notice title="The Studio could not be opened" text={failure.message} offersReload />;
  return drafts ? <Studio drafts={drafts} /> : <LoadingPage text="Opening the Studio…" />;
}

function Studio({ drafts }: { drafts: Drafts }) {
  const [shown, show] = useState<StudioTab>(LAYOUT_TAB);
  const [sought, seek] = useState<Objection | null>(null);
  useSafekeeping(drafts, shown);
  const { game, broken } = useField(drafts, "files");
  if (!Object.keys(game).length) {
    const text = "Mend it in a text editor. The Studio opens here as soon as the file can be read.";
    return (
      <Notice title="The game's file cannot be read" text={text}>
        {broken.map((reason) => (
          <p key={reason}>{inProse(reason)}</p>
        ))}
      </Notice>
    );
  }
  const goTo = (objection: Objection) => {
    show(tabAt(objection.place) ?? shown);
    seek({ ...objection });
  };
  return (
    <Tabs
      className="studio"
      selectedKey={shown.id}
      onSelectionChange={(id) => show(TABS.find((tab) => tab.id === id) ?? shown)}
    >
      <StudioBar drafts={drafts} shown={shown} />
      <Notices drafts={drafts} onShow={goTo} />
      <div className="studio-panels">
        <TabPanel id={LAYOUT_TAB.id} className="studio-panel" shouldForceMount>
          <LayoutTab drafts={drafts} sought={sought} active={shown === LAYOUT_TAB} />
        </TabPanel>
        <TabPanel id={DATA_TAB.id} className="studio-panel" shouldForceMount>
          <DataTab drafts={drafts} sought={sought} />
        </TabPanel>
        <TabPanel id={LAYOUTS_TAB.id} className="studio-panel" shouldForceMount>
          <Layouts drafts={drafts} sought={sought} active={shown === LAYOUTS_TAB} />
        </TabPanel>
        <TabPanel id={REPORT_TAB.id} className="studio-panel" shouldForceMount>
          <ReportView subject={gameId()} active={shown === REPORT_TAB} />
        </TabPanel>
      </div>
    </Tabs>
  );
}

function cardSet({ name, kind, roles, keys, rows }: SetFile): CardSet {
  const cards = rows.map((row) => Object.fromEntries(keys.map((key, column) => [key, row[column] ?? ""])));
  return { name, kind, roles, fields: keys, cards };
}

function Layouts({ drafts, sought, active }: { drafts: Drafts; sought: Objection | null; active: boolean }) {
  const [files, edits] = [useField(drafts, "files"), useField(drafts, "edits")];
  const objections = useField(drafts, "objections");
  const schema = useMemo(() => schemaFor(LAYOUTS_TAB, files.schema, edits), [files, edits]);
  const sets = useMemo(() => files.sets.map(cardSet), [files]);
  return (
    <LayoutsTab {...{ schema, sets, objections, sought, active }} pictures={files.pictures} onChange={drafts.change} />
  );
}
