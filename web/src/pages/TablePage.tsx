import { lazy, useSyncExternalStore } from "react";
import { MoveSheet } from "../access/MoveSheet";
import { TableTree } from "../access/TableTree";
import { CatchUp, useMissed } from "../away/CatchUp";
import { HandView } from "../away/HandView";
import { PersonalLinkSheet } from "../away/PersonalLinkSheet";
import { useTurnAlert } from "../away/turnAlert";
import { DeckSheet } from "../decks/DeckSheet";
import { Hint } from "../hints/Hint";
import { Minimap } from "../minimap/Minimap";
import { Enlarged } from "../panels/cards/Enlarged";
import { Looks } from "../panels/cards/Looks";
import { ConfirmationSheet } from "../panels/dialogs/ConfirmationSheet";
import { HelpSheet } from "../panels/dialogs/HelpSheet";
import { InviteSheet } from "../panels/dialogs/InviteSheet";
import { PlayAgainSheet } from "../panels/dialogs/PlayAgainSheet";
import { QuestionSheet } from "../panels/dialogs/QuestionSheet";
import { SavingSheets } from "../panels/dialogs/SavingSheets";
import { VoteSheet } from "../panels/dialogs/VoteSheet";
import { WritingSheet } from "../panels/dialogs/WritingSheet";
import { Drawer } from "../panels/drawer/Drawer";
import { ContextMenu } from "../panels/hud/ContextMenu";
import { DragChoices } from "../panels/hud/DragChoices";
import { Prompt } from "../panels/hud/Prompt";
import { SelectionActions } from "../panels/hud/SelectionActions";
import { Banners } from "../panels/hud/Status";
import { Toasts } from "../panels/hud/Toasts";
import { Toolbar, ViewButtons } from "../panels/hud/Toolbar";
import { ToolInHand } from "../panels/hud/ToolInHand";
import { Vote } from "../panels/hud/Vote";
import { useField } from "../platform/observable";
import { ChangeNotice } from "../playtest/Changes";
import { PlaytestSheets, useResultWhenEnded } from "../playtest/PlaytestSheets";
import { SoundSwitch } from "../sound/SoundSwitch";
import { stripHeight } from "../table/layout/handStrip";
import { backToPlay } from "../table/stage/backToPlay";
import type { Stage } from "../table/stage/stage";
import { TableCanvas } from "../table/TableCanvas";
import { useOwnFonts } from "../table/useOwnFonts";
import { ClosedPage } from "../ui/ClosedPage";
import { Notice } from "../ui/Notice";
import { Fetched, LoadingPage } from "../ui/Safeguards";
import { DoorScreen } from "./DoorScreen";
import { useAskingBeforeLeaving } from "./useAskingBeforeLeaving";

// Only a host can edit, so guests never fetch this.
const EditMode = lazy(() => import("../editor/EditMode"));
const ReplayPage = lazy(() => import("../replay/ReplayPage"));

export function TablePage({ stage }: { stage: Stage }) {
  const phase = useField(stage.client, "phase");
  const door = useField(stage.client, "door");
  const closed = useField(stage.client, "closed");
  const interrupted = useField(stage.client, "interrupted");
  const obstacle = useField(stage.client, "obstacle");
  const editing = useField(stage.overlays, "editing");
  const replay = useField(stage.overlays, "replay");
  const game = stage.picture.welcome.game || door?.game;
  const [handOnly, sheet] = [useField(stage.overlays, "handOnly"), useField(stage.overlays, "sheet")];
  const [missed, putAwayMissed] = useMissed(stage.client);

  useTurnAlert(stage.client, game);
  useOwnFonts(stage.client);
  useAskingBeforeLeaving(stage);
  useResultWhenEnded(stage);

  if (closed) return <ClosedPage closed={closed} />;
  if (phase === "door" && door) return <DoorScreen client={stage.client} door={door} />;
  if (phase !== "playing") {
    return interrupted ? (
      <Notice
        title="Waiting for the table"
        text={
          obstacle
            ? `${obstacle} This page keeps trying.`
            : "It does not answer yet. This page keeps trying, and opens as soon as the host has tuckbox running again."
        }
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
        {handOnly && <HandView stage={stage} />}
        <Toolbar stage={stage} />
        {!handOnly && (
          <ViewButtons stage={stage}>
            <SoundSwitch />
          </ViewButtons>
        )}
        {!handOnly && <Minimap stage={stage} />}
        <Asides stage={stage} />
        <div className="messages">
          <Banners stage={stage} />
          <ChangeNotice stage={stage} />
          {missed && <CatchUp stage={stage} missed={missed} onDone={putAwayMissed} />}
          <Prompt stage={stage} />
          <Vote stage={stage} />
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
      <VoteSheet stage={stage} />
      <PlayAgainSheet stage={stage} />
      <SavingSheets stage={stage} />
      <PlaytestSheets stage={stage} />
      <WritingSheet stage={stage} />
      <DeckSheet stage={stage} />
      <HelpSheet stage={stage} />
      <InviteSheet stage={stage} />
      {sheet === "personalLink" && (
        <PersonalLinkSheet
          hasHand={stage.picture.welcome.seat > 0}
          onClose={() => stage.overlays.update({ sheet: null })}
        />
      )}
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
  const handOnly = useField(stage.overlays, "handOnly");
  const bottom = useSyncExternalStore(camera.subscribe, () => stripHeight(picture, camera.view.viewport));
  return (
    <div className="asides" style={{ bottom: bottom + 8 }}>
      <Toasts stage={stage} />
      {!handOnly && <Hint stage={stage} />}
    </div>
  );
}
