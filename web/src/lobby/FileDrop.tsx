import { FileSpreadsheet } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button, FileTrigger, Form, Input, Label, TextField } from "react-aria-components";
import type { ServerError } from "../connection/owner";
import { Stepper } from "../panels/controls";
import { formValues, openTable, type Remarks, unpackArchive } from "./api";

const USUAL_SEATS = 4;
const MOST_SEATS = 8;
const FILE_TYPES = [".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".zip"];

const OPTIONS = [
  { name: "nameColumn", label: "Name column", example: "Title" },
  { name: "countColumn", label: "Count column", example: "Copies" },
  { name: "headerRow", label: "Header row", example: "1" },
  { name: "worksheet", label: "Worksheet", example: "Sheet1" },
  { name: "separator", label: "Separator", example: ";" },
  { name: "encoding", label: "Encoding", example: "cp1252" },
];

const isArchive = ({ name }: File): boolean => /\.(zip|tuckbox)$/i.test(name);

/** A file that has not become a table yet: it could not be read, or the reader has something to say first. */
type Held = { readonly file: File } & ({ readonly problem: string } | { readonly remarks: Remarks });

/** Takes a file dropped anywhere on the page. The options for reading it appear only when they may be needed. */
export function FileDrop({ onUnpacked }: { onUnpacked: (game: string) => undefined }) {
  const form = useRef<HTMLFormElement>(null);
  const [hovering, setHovering] = useState(false);
  const [reading, setReading] = useState("");
  const [held, setHeld] = useState<Held | null>(null);

  const play = (file: File | undefined, review = "yes") => {
    if (!file || !form.current || reading) return;
    const values = formValues(form.current);
    // Options given for one file say nothing about the next.
    const options = file === held?.file ? values : { players: values.players ?? "" };
    setReading(file.name);
    const opening = isArchive(file)
      ? unpackArchive(file).then((game) => onUnpacked(game))
      : openTable({ ...options, review, filename: file.name }, file);
    opening
      .then((remarks) => setHeld(remarks ? { file, remarks } : null))
      .catch((error: ServerError) => setHeld({ file, problem: error.message }))
      .finally(() => setReading(""));
  };

  useEffect(() => {
    const ended = new AbortController();
    const onDrag = (event: DragEvent) => {
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type === "drop") play(event.dataTransfer?.files[0]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) window.addEventListener(type, onDrag, ended);
    return () => ended.abort();
  });

  return (
    <Form
      ref={form}
      className="sheet file-drop"
      onSubmit={(event) => {
        event.preventDefault();
        play(held?.file);
      }}
    >
      <div className="drop-zone" data-hovering={hovering || undefined}>
        <FileSpreadsheet size={34} strokeWidth={1.5} aria-hidden />
        <b role="status">{reading ? `Reading ${reading}…` : "Drop a spreadsheet of your cards here"}</b>
        <span className="soft">One row for each card, as CSV, TSV, XLSX or ODS. Or a game's archive.</span>
        <div className="row">
          <Stepper label="Seats" name="players" initial={USUAL_SEATS} least={1} most={MOST_SEATS} />
          <FileTrigger acceptedFileTypes={FILE_TYPES} onSelect={(files) => play(files?.[0])}>
            <Button className="button" isDisabled={reading !== ""}>
              Choose a file
            </Button>
          </FileTrigger>
        </div>
      </div>
      {held && "problem" in held && (
        <p className="callout problem" role="alert">
          {held.problem}
        </p>
      )}
      {held && !isArchive(held.file) && (
        <>
          {"remarks" in held && (
            <>
              <RemarkList {...held.remarks} />
              <Button className="button primary large" isDisabled={reading !== ""} onPress={() => play(held.file, "")}>
                Start the table
              </Button>
            </>
          )}
          <div key={held.file.name} className="options">
            {OPTIONS.map(({ name, label, example }) => (
              <TextField key={name} className="field" name={name}>
                <Label>{label}</Label>
                <Input placeholder={`such as ${example}`} autoComplete="off" />
              </TextField>
            ))}
          </div>
          <Button type="submit" className="button" isDisabled={reading !== ""}>
            Read {held.file.name} again
          </Button>
        </>
      )}
    </Form>
  );
}

function RemarkList({ warnings, guesses }: Remarks) {
  return (
    <section className="callout remarks" role="alert" aria-label="How the file was read">
      <b>The file can be played. Check how it was read:</b>
      <ul>
        {[...new Set(warnings)].map((text) => (
          <li key={text} className="problem">
            {text}
          </li>
        ))}
        {[...new Set(guesses)].map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </section>
  );
}
