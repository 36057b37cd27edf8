import { Check, Globe, Play, Printer, UserPlus } from "lucide-react";
import { memo, useState, useSyncExternalStore } from "react";
import { Button, Tab, TabList } from "react-aria-components";
import { isEditor, type ServerError } from "../connection/owner";
import { useField } from "../platform/observable";
import { EditorLinkSheet } from "../sharing/EditorLinkSheet";
import { ExportSheet } from "../sharing/ExportSheet";
import { PublishSheet } from "../sharing/PublishSheet";
import icon from "../styles/icon.svg?no-inline";
import { CancelOr, Sheet } from "../ui/controls";
import { gameId, post } from "./model/api";
import { type Drafts, isUnsaved } from "./model/drafts";
import { openSoloTable } from "./model/soloTable";
import { type StudioTab, TABS } from "./model/tabs";

const LOGO = <img src={icon} alt="" width={26} height={26} />;

/** A table is made from the files, so all is saved first. */
const tryIt = (drafts: Drafts): Promise<void> =>
  openSoloTable(async () => ((await drafts.save(TABS)) ? post("tables", drafts.state.showing) : null)).catch(
    ({ message }: ServerError) => drafts.update({ objections: [{ message, place: [] }] }),
  );

function UnsavedDot({ drafts, tab }: { drafts: Drafts; tab: StudioTab }) {
  const isShown = useSyncExternalStore(drafts.subscribe, () => isUnsaved(tab, drafts.state));
  return isShown && <span className="unsaved-dot" role="img" aria-label="unsaved" />;
}

/** Drawing it again searches every panel for what can take the focus, which is too slow for a key press. */
const TabStrip = memo(({ drafts }: { drafts: Drafts }) => (
  <TabList aria-label="Editors">
    {TABS.map((tab) => (
      <Tab key={tab.id} id={tab.id}>
        <tab.icon size={16} aria-hidden />
        {tab.title}
        <UnsavedDot drafts={drafts} tab={tab} />
      </Tab>
    ))}
  </TabList>
));

export function StudioBar({ drafts, shown }: { drafts: Drafts; shown: StudioTab }) {
  const [{ name }, isSaving] = [useField(drafts, "files"), useField(drafts, "isSaving")];
  const [isDiscarding, setDiscarding] = useState(false);
  const [isExporting, setExporting] = useState(false);
  const [isSharing, setSharing] = useState(false);
  const [isPublishing, setPublishing] = useState(false);
  const unsavedNow = () => TABS.filter((tab) => isUnsaved(tab, drafts.state));
  useSyncExternalStore(drafts.subscribe, () =>
    unsavedNow()
      .map(({ id }) => id)
      .join(),
  );
  const unsaved = unsavedNow();
  const discard = () => {
    drafts.discard(shown);
    setDiscarding(false);
  };
  return (
    <header className="studio-bar">
      {isEditor() ? (
        LOGO
      ) : (
        <a href="/" aria-label="All your games" title="All your games" className="row">
          {LOGO}
        </a>
      )}
      <h1 className="clipped">{name}</h1>
      <TabStrip drafts={drafts} />
      <span className="save-state" role="status" aria-label="Saving">
        {isSaving && "Saving…"}
        {!isSaving && !unsaved.length && (
          <>
            <Check size={14} aria-hidden />
            All saved
          </>
        )}
      </span>
      {unsaved.includes(shown) && (
        <Button className="button quiet" isDisabled={isSaving} onPress={() => setDiscarding(true)}>
          Discard
        </Button>
      )}
      {!isEditor() && (
        <>
          <Button className="button" onPress={() => setSharing(true)}>
            <UserPlus size={14} aria-hidden />
            Share
          </Button>
          <Button className="button" onPress={() => drafts.save(TABS).then(setPublishing)}>
            <Globe size={14} aria-hidden />
            Publish
          </Button>
        </>
      )}
      <Button className="button" onPress={() => drafts.save(TABS).then(setExporting)}>
        <Printer size={14} aria-hidden />
        Export
      </Button>
      <Button className="button" onPress={() => tryIt(drafts)}>
        <Play size={14} aria-hidden />
        {unsaved.length ? "Save and try it" : "Try it"}
      </Button>
      {/* Never disabled: the click that saves may be the one that ends the typing. */}
      <Button className="button" onPress={() => drafts.save(TABS)}>
        Save all
      </Button>
      <Button className={unsaved.includes(shown) ? "button primary" : "button"} onPress={() => drafts.save([shown])}>
        Save
      </Button>
      {isExporting && <ExportSheet game={gameId()} title={name} onClose={() => setExporting(false)} />}
      {isPublishing && <PublishSheet game={gameId()} title={name} onClose={() => setPublishing(false)} />}
      {isSharing && <EditorLinkSheet game={gameId()} title={name} onClose={() => setSharing(false)} />}
      {isDiscarding && (
        <Sheet title={`Discard the changes in ${shown.title}?`} onClose={() => setDiscarding(false)}>
          <p className="soft">The tab goes back to what is in the game's files. This cannot be undone.</p>
          <CancelOr confirm="Discard the changes" onCancel={() => setDiscarding(false)} onConfirm={discard} />
        </Sheet>
      )}
    </header>
  );
}
