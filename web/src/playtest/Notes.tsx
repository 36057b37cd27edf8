/** Notes for the designer, on a card or on a moment. */

import { Lock, Pin } from "lucide-react";
import { type FormEvent, useState } from "react";
import { Label, TextArea, TextField } from "react-aria-components";
import { useField } from "../platform/observable";
import { notesOn } from "../protocol/notes";
import type { Picture } from "../protocol/picture";
import { MAX_CHAT, type NoteView, type PieceView } from "../protocol/wire.generated";
import type { Noting } from "../table/stage/overlays";
import type { Stage } from "../table/stage/stage";
import { IconButton, SeatDot } from "../ui/controls";
import { FormSheet } from "../ui/FormSheet";
import { SCROLLS_BY_KEY } from "../ui/scrolling";
import { useKeptText } from "../ui/useKeptText";
import { sendOnEnter } from "./CorrectionSheet";
import { useCommand } from "./useCommand";

const MOST_BESIDE_A_CARD = 3;

export function NoteSheet({ stage: { client, overlays }, card, isSecret }: { stage: Stage } & Noting) {
  const [text, setText] = useState("");
  const close = () => overlays.update({ noting: null });
  const { busy, problem, send } = useCommand(client, close);
  return (
    <FormSheet
      title={`A note on ${card.name}`}
      confirm="Pin it"
      isDisabled={busy || !text.trim()}
      problem={problem}
      onSubmit={() => send({ do: "pinNote", text, piece: card.piece })}
      onClose={close}
    >
      <TextField className="field" value={text} onChange={setText} maxLength={MAX_CHAT} autoFocus>
        <Label>Your note</Label>
        <TextArea rows={3} onKeyDown={sendOnEnter} />
      </TextField>
      <p className="soft">
        {isSecret
          ? "Not everyone sees this card, so the note is secret: only you and the designer's report get it."
          : "Everyone here can read it, and it goes in the designer's report."}
      </p>
    </FormSheet>
  );
}

interface PassageProps {
  stage: Stage;
  passage: string;
  onClose: () => void;
}

export function UnclearPassageSheet({ stage: { client, overlays }, passage, onClose }: PassageProps) {
  const [text, setText] = useState("");
  const { busy, problem, send } = useCommand(client, () => {
    onClose();
    overlays.update({ remark: { text: "The passage is marked for the designer." } });
  });
  const letters = [...passage];
  const quoted = letters.length > MAX_CHAT ? `${letters.slice(0, MAX_CHAT - 1).join("")}…` : passage;
  return (
    <FormSheet
      title="Mark this as unclear"
      confirm="Mark it"
      isDisabled={busy}
      problem={problem}
      onSubmit={() => send({ do: "pinNote", text: text.trim() || "This is unclear.", passage: quoted })}
      onClose={onClose}
    >
      <blockquote className="marked-passage">{quoted}</blockquote>
      <TextField className="field" value={text} onChange={setText} maxLength={MAX_CHAT} autoFocus>
        <Label>What did you wonder about? (optional)</Label>
        <TextArea rows={3} onKeyDown={sendOnEnter} />
      </TextField>
      <p className="soft">Everyone here can read it, and it goes in the designer's report.</p>
    </FormSheet>
  );
}

export function NotesPanel({ stage: { client } }: { stage: Stage }) {
  const { notes } = useField(client, "picture");
  const [text, setText] = useKeptText("note");
  const { busy, problem, send } = useCommand(client, () => setText(""));
  const pin = (event: FormEvent) => {
    event.preventDefault();
    if (text.trim() && !busy) send({ do: "pinNote", text });
  };
  return (
    <>
      <div className="panel-body" {...SCROLLS_BY_KEY}>
        {notes.length ? <NoteList notes={notes} namesCards /> : <p className="soft">There are no notes yet.</p>}
        <small className="soft">
          Notes go in the designer's report. Pin one to a card from its menu, or to this moment below, for everyone here
          to read.
        </small>
        {problem && <p className="callout problem">{problem}</p>}
      </div>
      <form className="row panel-footer" onSubmit={pin}>
        <input
          aria-label="A note on this moment"
          placeholder="A note on this moment"
          autoComplete="off"
          maxLength={MAX_CHAT}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <IconButton icon={Pin} label="Pin it" type="submit" />
      </form>
    </>
  );
}

/** With a card that is enlarged. Unless `all` is asked for, only the latest few. */
export function CardNotes({ picture, piece, all }: { picture: Picture; piece: PieceView | undefined; all?: boolean }) {
  const notes = notesOn(picture, piece);
  if (!notes.length) return null;
  return (
    <div className="card-notes">
      <NoteList notes={all ? notes : notes.slice(-MOST_BESIDE_A_CARD)} />
    </div>
  );
}

function NoteList({ notes, namesCards }: { notes: readonly NoteView[]; namesCards?: boolean }) {
  const numbered = notes.map((note, serial) => ({ ...note, serial }));
  return (
    <ol className="notes" aria-label="Notes">
      {numbered.map(({ serial, seat, name, cardName, isSecret, text, passage }) => (
        <li key={serial}>
          <small className="row soft">
            <SeatDot seat={seat} />
            <span className="clipped">
              <bdi>{name}</bdi>
              {namesCards && cardName && ` on ${cardName}`}
              {passage && " on the rules"}
            </span>
            {isSecret && (
              <span className="secret" title="Only you and the designer's report get this note">
                <Lock size={11} aria-hidden /> Secret
              </span>
            )}
          </small>
          {passage && <blockquote className="marked-passage">{passage}</blockquote>}
          {text}
        </li>
      ))}
    </ol>
  );
}
