import { FileUp } from "lucide-react";
import { useEffect, useState } from "react";
import { Button, FileTrigger, Input, TextField } from "react-aria-components";
import { ProblemAlert } from "../ui/controls";
import { type Dropped, fromDrop, picked } from "./dropped";
import { ImportSheet } from "./ImportSheet";

/** Takes files and folders dropped anywhere on the page. */
export function FileDrop({ onAdded }: { onAdded: (game: string, toPlay: boolean) => void }) {
  const [hovering, setHovering] = useState(false);
  const [held, setHeld] = useState<{ dropped: Dropped; turn: number } | null>(null);
  const [link, setLink] = useState("");
  const [problem, setProblem] = useState("");

  const take = (dropped: Dropped) => {
    const isEmpty = !dropped.files.length && !dropped.link;
    setProblem(isEmpty ? "There are no files in that." : "");
    if (!isEmpty) setHeld((last) => ({ dropped, turn: (last?.turn ?? 0) + 1 }));
  };
  const pick = (files: FileList | null) => files?.length && take(picked(files));

  useEffect(() => {
    const ended = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type !== "drop") return;
      fromDrop(event.dataTransfer).then(take, () => setProblem("The browser may not read those files."));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) window.addEventListener(type, onDrag, ended);
    return () => ended.abort();
  });

  return (
    <div className="sheet file-drop">
      <div className="drop-zone" data-hovering={hovering || undefined}>
        <FileUp size={34} strokeWidth={1.5} aria-hidden />
        <b>Drop your cards here</b>
        <span className="soft">
          A spreadsheet, pictures, a print-and-play PDF, a deck list, a catalogue, a Tabletop Simulator or
          PlayingCards.io file, or a game's archive.
        </span>
        <div className="row">
          <FileTrigger allowsMultiple onSelect={pick}>
            <Button className="button">Choose files</Button>
          </FileTrigger>
          <FileTrigger acceptDirectory onSelect={pick}>
            <Button className="button">Choose a folder</Button>
          </FileTrigger>
        </div>
      </div>
      <form
        className="link-form"
        onSubmit={(event) => {
          event.preventDefault();
          if (link.trim()) take({ name: "a linked sheet", files: [], link });
        }}
      >
        <TextField className="field" aria-label="Link to a sheet" value={link} onChange={setLink}>
          <Input inputMode="url" autoComplete="off" placeholder="Or paste a link to Google Sheets" />
        </TextField>
        <button type="submit" className="button" aria-disabled={!link.trim()}>
          Link it
        </button>
      </form>
      <ProblemAlert>{problem}</ProblemAlert>
      {held && <ImportSheet key={held.turn} dropped={held.dropped} onAdded={onAdded} onClose={() => setHeld(null)} />}
    </div>
  );
}
