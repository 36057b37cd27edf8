import { useEffect, useState } from "react";
import { Button, TabPanel, Tabs } from "react-aria-components";
import { inProse, NOT_FOUND, type ServerError, UNAUTHORIZED } from "../connection/owner";
import { AskingSheet } from "../editor/panels/AskingSheet";
import { useField } from "../platform/observable";
import { ReportView } from "../report/ReportView";
import { LobbyLink } from "../ui/ClosedPage";
import { Notice } from "../ui/Notice";
import { LoadingPage } from "../ui/Safeguards";
import { DataTab } from "./cardData/DataTab";
import { LayoutsTab } from "./cardLayouts/LayoutsTab";
import { HistoryTab } from "./history/HistoryTab";
import { fetchFiles, gameId, type Objection } from "./model/api";
import { Drafts } from "./model/drafts";
import { resumeWork } from "./model/keptWork";
import {
  DATA_TAB,
  HISTORY_TAB,
  LAYOUT_TAB,
  LAYOUTS_TAB,
  REPORT_TAB,
  RULES_TAB,
  type StudioTab,
  TABS,
  tabAt,
} from "./model/tabs";
import { Notices } from "./Notices";
import { RulesTab } from "./rules/RulesTab";
import { StudioBar } from "./StudioBar";
import { LayoutTab } from "./sandbox/LayoutTab";
import { useSafekeeping } from "./useSafekeeping";
import "./studio.css";

export default function StudioPage() {
  const [drafts, setDrafts] = useState<Drafts | null>(null);
  const [failure, setFailure] = useState<ServerError | null>(null);
  useEffect(() => {
    fetchFiles().then((files) => {
      document.title = `${files.name} · Studio`;
      const opened = new Drafts(files);
      resumeWork(opened);
      setDrafts(opened);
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
  if (!drafts) return <LoadingPage text="Opening the Studio…" />;
  return (
    <>
      <Studio drafts={drafts} />
      <AskingSheet asker={drafts.asker} />
    </>
  );
}

function Studio({ drafts }: { drafts: Drafts }) {
  const [shown, show] = useState<StudioTab>(TABS.find(({ id }) => id === history.state?.tab) ?? LAYOUT_TAB);
  // A reload then comes back to it.
  useEffect(() => history.replaceState({ tab: shown.id }, ""), [shown]);
  const [sought, seek] = useState<Objection | null>(null);
  useSafekeeping(drafts, shown);
  const { game, broken } = useField(drafts, "files");
  if (!Object.keys(game).length) {
    if (shown === HISTORY_TAB) return <HistoryTab drafts={drafts} active />;
    const text = "Fix it in a text editor. The Studio opens here as soon as the file can be read.";
    return (
      <Notice title="The game's file cannot be read" text={text}>
        {broken.map((reason) => (
          <p key={reason}>{inProse(reason)}</p>
        ))}
        <Button className="button" onPress={() => show(HISTORY_TAB)}>
          Open the game's history
        </Button>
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
          <LayoutsTab drafts={drafts} sought={sought} active={shown === LAYOUTS_TAB} />
        </TabPanel>
        <TabPanel id={RULES_TAB.id} className="studio-panel">
          <RulesTab drafts={drafts} />
        </TabPanel>
        <TabPanel id={REPORT_TAB.id} className="studio-panel" shouldForceMount>
          <ReportView subject={gameId()} active={shown === REPORT_TAB} />
        </TabPanel>
        <TabPanel id={HISTORY_TAB.id} className="studio-panel" shouldForceMount>
          <HistoryTab drafts={drafts} active={shown === HISTORY_TAB} />
        </TabPanel>
      </div>
    </Tabs>
  );
}
