import { lazy, useEffect, useSyncExternalStore } from "react";
import { MoveSheet } from "../access/MoveSheet";
import { TableTree } from "../access/TableTree";
import { DeckSheet } from "../decks/DeckSheet";
import { stripHeight } from "../hand/strip";
import { Hint } from "../hints/Hint";
import { Minimap } from "../minimap/Minimap";
import { useField } from "../observable";
import { ClosedPage } from "../panels/ClosedPage";
import { ConfirmationSheet } from "../panels/ConfirmationSheet";
import { ContextMenu } from "../panels/ContextMenu";
import { DoorScreen } from "../panels/DoorScreen";
import { DragChoices } from "../panels/DragChoices";
import { Drawer } from "../panels/Drawer";
import { Enlarged } from "../panels/Enlarged";
import { HelpSheet } from "../panels/HelpSheet";
import { InviteSheet } from "../panels/InviteSheet";
import { Looks } from "../panels/Looks";
import { Notice } from "../panels/Notice";
import { PlayAgainSheet } from "../panels/PlayAgainSheet";
import { Prompt } from "../panels/Prompt";
import { QuestionSheet } from "../panels/QuestionSheet";
import { Fetched, LoadingPage } from "../panels/Safeguards";
import { SavingSheets } from "../panels/SavingSheets";
import { SelectionActions } from "../panels/SelectionActions";
import { Banners } from "../panels/Status";
import { Toasts } from "../panels/Toasts";
import { Toolbar, ViewButtons } from "../panels/Toolbar";
import { ToolInHand } from "../panels/ToolInHand";
import { WritingSheet } from "../panels/WritingSheet";
import { ChangeNotice } from "../playtest/Changes";
import { PlaytestSheets, useResultWhenEnded } from "../playtest/PlaytestSheets";
import { SoundSwitch } from "../sound/SoundSwitch";
import { backToPlay } from "./backToPlay";
import type { Stage } from "./stage";
import { TableCanvas } from "./TableCanvas";
import { useAskingBeforeLeaving } from "./useAskingBeforeLeaving";
import { useOwnFonts } from "./useOwnFonts";

// Only a host can edit, so guests never fetch this.
const EditMode = lazy(() => import("../editor/atTable/EditMode"));
const ReplayPage = lazy(() => import("../replay/ReplayPage"));

export function TablePage({ stage }: { stage: Stage }) {
  const phase = useField(stage.client, "phase");
  const door = useField(stage.client, "door");
  const closed = useField(stage.client, "closed");
  const interrupted = useField(stage.client, "interrupted");
  const editing = useField(stage.overlays, "editing");
  const replay = useField(stage.overlays, "replay");
  const game = stage.picture.welcome.game || door?.game;
  useEffect(() => {
    if (game) document.title = `${game} · tuckbox`;
  }, [game]);

  useOwnFonts(stage.client);
  useAskingBeforeLeaving(stage);
  useResultWhenEnded(stage);

  if (closed) return <ClosedPage closed={closed} />;
  if (phase === "door" && door) return <DoorScreen client={stage.client} door={door} />;
  if (phase !== "playing") {
    return interrupted ? (
      <Notice
        title="Waiting for the table"
        text="It does not answer yet. This page keeps trying, and opens as soon as the host has tuckbox running again."
      />
    ) : (
      <LoadingPage text="Opening the table…" />
    );
  }
  if (replay) {
    return (
      <Fetched
        key="replay"
        meanwhile={<LoadingPage text="Opening the replay…" />}
        onFailure={() => backToPlay(stage, "The replay")}
      >
        <ReplayPage live={stage} wanted={replay} />
      </Fetched>
    );
  }
  const playing = (
    <div className="table-page">
      <main className="stage">
        <TableCanvas stage={stage} />
        <TableTree stage={stage} />
        <Toolbar stage={stage} />
        <ViewButtons stage={stage}>
          <SoundSwitch />
        </ViewButtons>
        <Minimap stage={stage} />
        <Asides stage={stage} />
        <div className="messages">
          <Banners stage={stage} />
          <ChangeNotice stage={stage} />
          <Prompt stage={stage} />
          <ToolInHand stage={stage} />
          <SelectionActions stage={stage} />
          <Looks stage={stage} />
        </div>
        <DragChoices stage={stage} />
        <Enlarged stage={stage} />
        <ContextMenu stage={stage} />
      </main>
      <Drawer stage={stage} />
      <QuestionSheet stage={stage} />
      <MoveSheet stage={stage} />
      <ConfirmationSheet stage={stage} />
      <PlayAgainSheet stage={stage} />
      <SavingSheets stage={stage} />
      <PlaytestSheets stage={stage} />
      <WritingSheet stage={stage} />
      <DeckSheet stage={stage} />
      <HelpSheet stage={stage} />
      <InviteSheet stage={stage} />
    </div>
  );
  return editing ? (
    <Fetched
      key="editor"
      meanwhile={<LoadingPage text="Opening the editor…" />}
      onFailure={() => backToPlay(stage, "The editor")}
    >
      <EditMode stage={stage} />
    </Fetched>
  ) : (
    playing
  );
}

function Asides({ stage }: { stage: Stage }) {
  const { camera, client } = stage;
  const picture = useField(client, "picture");
  const bottom = useSyncExternalStore(camera.subscribe, () => stripHeight(picture, camera.view.viewport));
  return (
    <div className="asides" style={{ bottom: bottom + 8 }}>
      <Toasts stage={stage} />
      <Hint stage={stage} />
    </div>
  );
}
