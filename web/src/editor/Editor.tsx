/** The one editor, for the game's files and for a running table. */

import {
  type DragEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { WritingSheet } from "../panels/dialogs/WritingSheet";
import { ContextMenu } from "../panels/hud/ContextMenu";
import { ToolInHand } from "../panels/hud/ToolInHand";
import { useField } from "../platform/observable";
import { fromScreen } from "../table/layout/camera";
import { type KeyListener, TableCanvas } from "../table/TableCanvas";
import { Loading } from "../ui/Safeguards";
import type { Place } from "./gameFile/form";
import { dropOnGame } from "./inspector/importing";
import { listenToEditorKeys } from "./keys";
import { EditSession } from "./model/session";
import type { EditTarget } from "./model/target";
import { Beginning, NoteAtPlace, ToolOptions } from "./panels/CanvasNotes";
import { EditorHelp } from "./panels/EditorHelp";
import { Problems } from "./panels/Problems";
import { SelectionBar } from "./panels/SelectionBar";
import { SettingsPanel } from "./panels/SettingsPanel";
import { SidePanel } from "./panels/SidePanel";
import { ToolBar } from "./panels/ToolBar";
import { takeOver } from "./takeOver";
import "./editor.css";

interface EditorProps {
  readonly target: EditTarget;
  /** While it is not, it takes no keys. */
  readonly active: boolean;
  /** Each new one is selected and shown. */
  readonly sought?: { readonly place: Place } | null;
  /** For the top of the canvas. */
  readonly news?: ReactNode;
  /** For the end of the tool bar. */
  readonly children?: ReactNode;
}

export function Editor({ target, active, sought, news, children }: EditorProps) {
  const session = useMemo(() => new EditSession(target), [target]);
  useLayoutEffect(() => takeOver(session), [session]);
  useEffect(() => {
    if (sought) session.show(sought.place);
  }, [session, sought]);
  return (
    <div className="editor">
      <ToolBar session={session}>{children}</ToolBar>
      <SidePanel session={session} />
      <Canvas {...{ session, active, news }} />
      <SelectionBar session={session} />
      <SettingsPanel session={session} />
      <WritingSheet stage={target.stage} />
      <EditorHelp stage={target.stage} />
    </div>
  );
}

function Canvas({ session, active, news }: { session: EditSession; active: boolean; news: ReactNode }) {
  const { stage } = session;
  const isSet = useField(stage.client, "phase") === "playing";
  const isWrong = useField(session.target.plan, "form").objections.length > 0;
  const [isDraggedOver, setDraggedOver] = useState(false);
  const takesKeys = useRef(active);
  useLayoutEffect(() => {
    takesKeys.current = active;
  });
  const listen = useCallback<KeyListener>(
    (_, pointers, signal) => listenToEditorKeys(session, pointers, () => takesKeys.current, signal),
    [session],
  );
  const dragOver = (event: DragEvent) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    // Or the browser would leave the page for the picture.
    event.preventDefault();
    setDraggedOver(!session.form.atTable);
  };
  const drop = (event: DragEvent) => {
    event.preventDefault();
    setDraggedOver(false);
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const at = fromScreen(stage.camera.view, { x: event.clientX - left, y: event.clientY - top });
    const files = [...event.dataTransfer.files];
    if (!files.length) return;
    if (session.form.atTable)
      session.tell("A running table keeps the pictures that it began with. Add new ones in the Studio.", true, at);
    else dropOnGame(() => session.form, files, at).then(session.show, (error) => session.tell(error.message, true, at));
  };
  return (
    <main className="stage" onDragOver={dragOver} onDragLeave={() => setDraggedOver(false)} onDrop={drop}>
      {!isSet && !isWrong && <Loading text="Setting the table up…" />}
      {isSet && <TableCanvas stage={stage} listen={listen} />}
      {isSet && !isDraggedOver && <Beginning session={session} />}
      {isDraggedOver && <p className="drop-here">Drop pictures or spreadsheets to make cards and tiles of them</p>}
      <div className="messages">
        <ToolOptions session={session} />
        <ToolInHand stage={stage} />
        {news}
      </div>
      <Problems session={session} />
      <NoteAtPlace session={session} />
      <ContextMenu stage={stage} />
    </main>
  );
}
