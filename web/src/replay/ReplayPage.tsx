import { ArrowLeft, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { useCallback, useEffect, useState } from "react";
import { Button } from "react-aria-components";
import { Enlarged } from "../panels/cards/Enlarged";
import { ViewButtons } from "../panels/hud/Toolbar";
import { useField } from "../platform/observable";
import type { StepView } from "../protocol/wire.generated";
import type { ReplayWanted } from "../table/stage/overlays";
import type { Stage } from "../table/stage/stage";
import { type KeyListener, TableCanvas } from "../table/TableCanvas";
import { useOwnFonts } from "../table/useOwnFonts";
import { IconButton, SeatDot } from "../ui/controls";
import { Loading } from "../ui/Safeguards";
import { GoingBack } from "./GoingBack";
import { Replay } from "./replay";
import { listenInReplay } from "./replayInput";
import { Scrubber } from "./Scrubber";
import { Viewpoints } from "./Viewpoints";
import "./replay.css";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

/** It takes the place of the `live` table, which stays connected. */
export default function ReplayPage({ live, wanted }: { live: Stage; wanted: ReplayWanted }) {
  const { game, host, seat } = useField(live.client, "picture").welcome;
  const roster = useField(live.client, "roster");
  const [replay] = useState(() => new Replay(seat));
  const { stage } = replay;
  const timeline = useField(replay, "timeline");
  const problem = useField(replay, "problem");
  const hasPicture = useField(stage.client, "phase") === "playing";
  const close = useCallback(() => live.overlays.update({ replay: null }), [live]);
  const listen = useCallback<KeyListener>((_, __, signal) => listenInReplay(replay, close, signal), [replay, close]);
  useOwnFonts(stage.client);
  useEffect(() => {
    replay.begin(wanted);
    return () => replay.pause();
  }, [replay, wanted]);

  return (
    <div className="table-page replay">
      <main className="stage">
        {!hasPicture && !problem && <Loading text="Opening the replay…" />}
        {hasPicture && <TableCanvas stage={stage} listen={listen} />}
        <div className="corner top left">
          <h1 className="game-name clipped">{game} · Replay</h1>
          {timeline && <Viewpoints replay={replay} timeline={timeline} roster={roster} isHost={host} />}
        </div>
        <div className="corner top right">
          <Button className="button primary" aria-label="Back to the table" onPress={close}>
            <ArrowLeft size={16} aria-hidden /> Back <span className="roomy">to the table</span>
          </Button>
        </div>
        <ViewButtons stage={stage} />
        <div className="messages">
          {problem && (
            <p className="toast change" role="alert">
              <span>{problem}</span>
              <Button className="button" onPress={() => replay.open(replay.state.viewpoint)}>
                Try again
              </Button>
            </p>
          )}
        </div>
        {hasPicture && <Enlarged stage={stage} />}
      </main>
      {timeline && (
        <footer className="transport">
          <Scrubber replay={replay} steps={timeline.steps} />
          <Playback replay={replay} steps={timeline.steps} />
          {host && <GoingBack replay={replay} mayBranch={!roster.isBlind} onRewound={close} />}
        </footer>
      )}
    </div>
  );
}

function Playback({ replay, steps }: { replay: Replay; steps: readonly StepView[] }) {
  const step = useField(replay, "step");
  const isBehind = useField(replay, "shown") !== step;
  const playing = useField(replay, "playing");
  const { at = 0, text = "", seat = 0, mark = "", abandoned = false } = steps[step] ?? {};
  const words = mark === "checkpoint" ? `Checkpoint: ${text}` : text || "Something was moved.";
  return (
    <div className="row playback">
      <IconButton icon={ChevronLeft} label="Step back" shortcut="←" onPress={() => replay.seek(step - 1)} />
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? "Pause" : "Play"}
        shortcut="Space"
        onPress={() => replay.togglePlaying()}
      />
      <IconButton icon={ChevronRight} label="Step on" shortcut="→" onPress={() => replay.seek(step + 1)} />
      <div className="step" role="status" aria-label="This step" aria-busy={isBehind}>
        <p className="row" title={words}>
          <SeatDot seat={seat} />
          <b className="clipped">{words}</b>
        </p>
        <p className="soft clipped">
          Step {step + 1} of {steps.length} · {TIME.format(at)}
          {abandoned && " · Left behind by a rewind"}
        </p>
      </div>
    </div>
  );
}
