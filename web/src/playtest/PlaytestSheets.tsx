import { useEffect, useState } from "react";
import { useField } from "../platform/observable";
import type { Stage } from "../table/stage/stage";
import { FormSheet, NameField } from "../ui/FormSheet";
import { CorrectionSheet } from "./CorrectionSheet";
import { EndGameSheet } from "./EndGameSheet";
import { NoteSheet } from "./Notes";
import { ResultSheet } from "./ResultSheet";
import { hasUnsentAnswers } from "./surveyDraft";
import { useCommand } from "./useCommand";

const LONGEST_NAME = 60;

export function PlaytestSheets({ stage }: { stage: Stage }) {
  const sheet = useField(stage.overlays, "sheet");
  const noting = useField(stage.overlays, "noting");
  const correcting = useField(stage.overlays, "correcting");
  // The result can open by itself, so it waits for whatever is being typed.
  if (noting) return <NoteSheet stage={stage} {...noting} />;
  if (correcting) return <CorrectionSheet stage={stage} card={correcting} />;
  if (sheet === "checkpoint") return <CheckpointSheet stage={stage} />;
  if (sheet === "endGame") return <EndGameSheet stage={stage} />;
  return sheet === "result" ? <ResultSheet stage={stage} /> : null;
}

/**
 * The result opens when the game ends, or on arriving with the survey still to answer. It goes with the next game,
 * unless answers are being typed.
 */
export function useResultWhenEnded({ client, overlays }: Stage): void {
  useEffect(() => {
    let hadEnded: boolean | null = null;
    const follow = () => {
      const { phase, roster, picture } = client.state;
      const { ending, survey } = roster;
      if (phase !== "playing" || Boolean(ending) === hadEnded) return;
      const isAwaited = survey?.given.length === 0 && picture.welcome.seat > 0;
      const { sheet } = overlays.state;
      if (ending && !sheet && (hadEnded === false || isAwaited)) overlays.update({ sheet: "result" });
      if (!ending && sheet === "result" && !hasUnsentAnswers(survey)) overlays.update({ sheet: null });
      hadEnded = Boolean(ending);
    };
    follow();
    return client.subscribe(follow);
  }, [client, overlays]);
}

function CheckpointSheet({ stage: { client, overlays } }: { stage: Stage }) {
  const [name, setName] = useState("");
  const { busy, problem, send } = useCommand(client, () =>
    overlays.update({ sheet: null, remark: { text: `“${name.trim()}” is marked in the replay.` } }),
  );
  return (
    <FormSheet
      title="Name a checkpoint"
      confirm="Save"
      isDisabled={busy || !name.trim()}
      problem={problem}
      onSubmit={() => send({ do: "nameCheckpoint", name })}
      onClose={() => overlays.update({ sheet: null })}
    >
      <p className="soft">It marks this moment in the replay, where you can rewind to it or branch a table from it.</p>
      <NameField value={name} onChange={setName} maxLength={LONGEST_NAME} />
    </FormSheet>
  );
}
