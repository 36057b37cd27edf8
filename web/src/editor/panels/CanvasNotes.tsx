/** What floats over the editor's canvas: the tool in hand, answers at the place that they concern, and how to begin. */

import { CircleAlert, Info } from "lucide-react";
import { useEffect, useLayoutEffect, useRef } from "react";
import { Button } from "react-aria-components";
import { clamp } from "../../geometry/pose";
import { useField } from "../../platform/observable";
import { toScreen } from "../../table/layout/camera";
import { finishPolygon } from "../gestures/drawing";
import { type EditSession, SELECTING } from "../model/session";
import { PRESETS, repeats, SHAPES, type Stamp } from "../model/stamps";
import { NumberBox } from "./NumberBox";
import { useSession } from "./useSession";

const REMARK_MS = 2_500;
const REFUSAL_MS = 9_000;
const MOST_REPEATS = 100;
/** In pixels, from the point and from the canvas's edges. */
const NOTE_MARGIN = 14;

export function ToolOptions({ session }: { session: EditSession }) {
  const tool = useField(session, "tool");
  const corners = useField(session, "corners");
  if (tool.kind === "select") return null;
  const stamp = tool.kind === "draw" ? tool.stamp : null;
  const change = (changes: Partial<Stamp>) =>
    stamp && session.update({ tool: { kind: "draw", stamp: { ...stamp, ...changes } } });
  const range = { least: 1, most: MOST_REPEATS, whole: true };
  return (
    <div className="toast tool" role="toolbar" aria-label="The tool in hand">
      <span>
        <b>{stamp?.label ?? "Ruler"}</b> <span className="soft">{howToUse(stamp, corners.length)}</span>
      </span>
      {stamp?.board && (
        <select
          aria-label="Cells"
          value={stamp.board}
          onChange={({ target }) => change({ board: target.value as Stamp["board"] })}
        >
          <option value="square">Squares</option>
          <option value="hex">Hexagons</option>
        </select>
      )}
      {stamp && repeats(stamp) && (
        <>
          <NumberBox
            label="Rows to add"
            sign="Rows"
            {...range}
            value={stamp.rows}
            onChange={(rows) => change({ rows })}
          />
          <NumberBox
            label="Columns to add"
            sign="Columns"
            {...range}
            value={stamp.columns}
            onChange={(columns) => change({ columns })}
          />
        </>
      )}
      {corners.length > 2 && (
        <Button className="button primary" onPress={() => finishPolygon(session)}>
          Finish
        </Button>
      )}
      <Button className="button" onPress={() => session.takeUp(SELECTING)}>
        {stamp ? "Cancel" : "Close"}
      </Button>
    </div>
  );
}

function howToUse(stamp: Stamp | null, corners: number): string {
  if (!stamp) return "Drag from one point to another";
  if (stamp.shape === "polygon") return corners > 2 ? "Click the first corner to close it" : "Click each corner";
  return repeats(stamp) ? "Click, or drag it out" : "Click where it goes";
}

export function NoteAtPlace({ session }: { session: EditSession }) {
  const note = useField(session, "note");
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!note) return;
    const timer = setTimeout(() => session.update({ note: null }), note.refused ? REFUSAL_MS : REMARK_MS);
    return () => clearTimeout(timer);
  }, [session, note]);
  useLayoutEffect(() => {
    const bubble = element.current;
    if (!note || !bubble) return;
    const { camera } = session.stage;
    let request = 0;
    const follow = () => {
      const [{ x, y }, { width, height }] = [toScreen(camera.view, note.at), camera.view.viewport];
      const left = clamp(x - bubble.offsetWidth / 2, NOTE_MARGIN, width - bubble.offsetWidth - NOTE_MARGIN);
      const top = clamp(y + NOTE_MARGIN, NOTE_MARGIN, height - bubble.offsetHeight - NOTE_MARGIN);
      Object.assign(bubble.style, { left: `${left}px`, top: `${top}px` });
      cancelAnimationFrame(request);
      if (camera.moving) request = requestAnimationFrame(follow);
    };
    follow();
    const release = camera.subscribe(follow);
    return () => {
      release();
      cancelAnimationFrame(request);
    };
  }, [session, note]);
  return (
    note && (
      <p ref={element} key={note.text} className="toast note-at-place" role={note.refused ? "alert" : "status"}>
        {note.refused ? <CircleAlert className="danger" size={16} aria-hidden /> : <Info size={16} aria-hidden />}
        <span>{note.text}</span>
      </p>
    )
  );
}

export function Beginning({ session }: { session: EditSession }) {
  const { stage } = session;
  const isPlacing = useField(stage.interaction, "tool") !== null;
  const isBare = useSession(
    session,
    () => !session.things().all.length && session.state.tool.kind === "select" && !session.state.awaited.length,
  );
  if (!isBare || isPlacing) return null;
  const offer = (label: string, stamp: Stamp | undefined) => (
    <Button className="button" onPress={() => stamp && session.takeUp({ kind: "draw", stamp })}>
      {label}
    </Button>
  );
  return (
    <section className="beginning" aria-label="How to begin">
      <h2>An empty table</h2>
      <p>
        Mark out <b>spaces</b> for decks, rows and boards, then put <b>pieces</b> in them.
        {!session.form.atTable && " Or drop pictures here from your computer, to make cards and tiles of them."}
      </p>
      <div className="row">
        {offer("Add a deck", PRESETS[0])}
        {offer("Add a board", SHAPES.board)}
        <Button className="button" onPress={() => session.update({ side: "pieces" })}>
          Add pieces
        </Button>
      </div>
    </section>
  );
}
