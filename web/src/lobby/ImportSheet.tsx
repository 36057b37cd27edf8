/** What dropped files would become, with a field for each guess. Nothing is kept until the user says so. */

import { useEffect, useId, useState } from "react";
import { Button } from "react-aria-components";
import { endJob, type Progress, watchJob } from "../connection/jobs";
import { ask, type ServerError } from "../connection/owner";
import { ProblemAlert, Sheet } from "../ui/controls";
import { NameField } from "../ui/FormSheet";
import { ProgressLine } from "../ui/ProgressLine";
import { SCROLLS_BY_KEY } from "../ui/scrolling";
import { useAttempt } from "../ui/useAttempt";
import { post } from "./api";
import { type Dropped, send } from "./dropped";

interface Preview {
  readonly name: string;
  readonly format: string;
  readonly read: readonly string[];
  readonly guessed: readonly { text: string; option: string; value: string; choices: readonly string[] }[];
  readonly skipped: readonly string[];
  readonly options: readonly string[];
  readonly faces: readonly { name: string; copies: number; picture: string }[];
  readonly table: string | null;
}

type Settings = Readonly<Record<string, string>>;

const LONGEST_NAME = 100;
const FIELDS: Readonly<Record<string, readonly [label: string, example: string]>> = {
  file: ["File to read", "cards.csv"],
  catalogue: ["Catalogue", "cards.json"],
  name_column: ["Name column", "Title"],
  count_column: ["Count column", "Copies"],
  header_row: ["Header row", "1"],
  worksheet: ["Worksheet", "Sheet1"],
  hidden_rows: ["Hidden rows", "skip"],
  separator: ["Separator", ";"],
  encoding: ["Encoding", "cp1252"],
  grid: ["Grid", "3x3"],
  count: ["Count", "52"],
  back: ["Back", "back.png"],
  size: ["Size", "63x88"],
  bleed: ["Bleed", "3 mm"],
};
const NEED_OTHER_FILES = ["file", "catalogue"];

/** A file that could not be read has no report to say which fields it has. */
function likelyOptions({ files }: Dropped): readonly string[] {
  const [[path = ""] = []] = files;
  if (files.length > 1) return Object.keys(FIELDS);
  if (/\.(pdf|png|jpe?g|webp|gif)$/i.test(path)) return ["grid", "back", "size", "bleed"];
  if (/\.(zip|tuckbox|pcio|json|xml|ya?ml)$/i.test(path)) return [];
  return ["name_column", "count_column", "header_row", "worksheet", "separator", "encoding"];
}

function usePreview(dropped: Dropped, settings: Settings) {
  const [drop, setDrop] = useState("");
  const [progress, setProgress] = useState<Progress | null>({ activity: "Reading", done: 0, total: 0 });
  const [shown, setShown] = useState<{ job: string; result: Preview } | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const closed = new AbortController();
    send(dropped, setProgress, closed.signal).then(setDrop, ({ message }: ServerError) => {
      if (closed.signal.aborted) return;
      setProblem(message);
      setProgress(null);
    });
    return () => closed.abort();
  }, [dropped]);
  useEffect(() => {
    if (!drop) return;
    const outdated = new AbortController();
    const body = JSON.stringify(Object.fromEntries(Object.entries(settings).filter(([, value]) => value)));
    const started = ask<{ job: string }>(`/api/imports/${drop}/previews`, { method: "POST", body });
    setProgress({ activity: "Reading", done: 0, total: 0 });
    watchJob<Preview>(started, setProgress, outdated.signal)
      .then((finished) => {
        outdated.signal.addEventListener("abort", () => endJob(finished.job));
        setShown(finished);
        return "";
      })
      .catch(({ message }: ServerError) => message)
      .then((message) => {
        if (outdated.signal.aborted) return;
        setProblem(message);
        setProgress(null);
      });
    return () => outdated.abort();
  }, [drop, settings]);
  return { drop, progress, problem, job: shown?.job, preview: shown?.result };
}

interface Props {
  dropped: Dropped;
  onAdded: (game: string, toPlay: boolean) => void;
  onClose: () => void;
}

export function ImportSheet({ dropped, onAdded, onClose }: Props) {
  const [settings, setSettings] = useState<Settings>({});
  const [name, setName] = useState<string | null>(null);
  const { drop, progress, problem, job, preview } = usePreview(dropped, settings);
  const { busy, failure, attempt } = useAttempt();
  const title = name ?? preview?.name ?? "";
  const keep = (toPlay: boolean) =>
    attempt(async () => {
      const { id } = await post<{ id: string }>(`jobs/${job}/game`, { name: title, drop });
      onClose();
      onAdded(id, toPlay);
    });
  const cannotKeep = busy || !job || progress !== null || problem !== "" || !title.trim();

  const guesses = preview?.guessed ?? [];
  const offered = [
    ...(preview?.options ?? (problem && drop ? likelyOptions(dropped) : [])),
    ...guesses.map((g) => g.option),
  ];
  const fields = Object.keys(FIELDS).filter(
    (option) =>
      option in settings ||
      (offered.includes(option) && (dropped.files.length > 1 || !NEED_OTHER_FILES.includes(option))),
  );
  const message = problem || failure?.message;

  return (
    <Sheet title={`Import ${dropped.name || `${dropped.files.length} files`}`} wide onClose={onClose}>
      <div className="import">
        <div className="import-result" data-outdated={progress !== null || problem !== "" || undefined}>
          {preview && <Faces {...preview} />}
          {preview && (
            <section className="import-report" aria-label="How it was read">
              <Lines heading={`Read, as ${preview.format}`} lines={preview.read} />
              <Lines heading="Guessed" lines={guesses.map(({ text }) => text)} />
              <Lines heading="Skipped" lines={preview.skipped} />
            </section>
          )}
        </div>
        <div className="import-settings">
          {preview && (
            <div className="import-name">
              <NameField value={title} onChange={setName} maxLength={LONGEST_NAME} />
            </div>
          )}
          {fields.length > 0 && <p className="soft">Fill in a field to correct a guess.</p>}
          {fields.map((option) => (
            <Correction
              key={option}
              option={option}
              guess={guesses.find((guess) => guess.option === option)}
              onChange={(value) => value !== (settings[option] ?? "") && setSettings({ ...settings, [option]: value })}
            />
          ))}
        </div>
      </div>
      <ProblemAlert>{message}</ProblemAlert>
      <div className="row answers import-answers">
        {progress ? (
          <ProgressLine progress={progress} />
        ) : (
          <small className="soft">
            {dropped.link
              ? "The game stays linked. Refresh it in the Studio or at a table."
              : "This makes a copy. Later changes to your own files do not reach it."}
          </small>
        )}
        <Button className="button" onPress={onClose}>
          Cancel
        </Button>
        <Button className="button" isDisabled={cannotKeep} onPress={() => keep(false)}>
          Add to your games
        </Button>
        <Button className="button primary" isDisabled={cannotKeep} onPress={() => keep(true)}>
          Add and play
        </Button>
      </div>
    </Sheet>
  );
}

function Faces({ faces, table }: Preview) {
  return (
    <>
      {table && <img className="import-table" src={table} alt="The table as it is set up" />}
      <ul className="import-faces" aria-label="Some of the cards" {...SCROLLS_BY_KEY}>
        {faces.map(({ name, copies, picture }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two cards can be alike in all but their place.
          <li key={index}>
            <img src={picture} alt={name} title={name} />
            {copies > 1 && <b>×{copies}</b>}
          </li>
        ))}
      </ul>
    </>
  );
}

function Lines({ heading, lines }: { heading: string; lines: readonly string[] }) {
  return (
    <div>
      <h3>{heading}</h3>
      <ul className="reasons">
        {[...new Set(lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
        {!lines.length && <li className="soft">Nothing.</li>}
      </ul>
    </div>
  );
}

interface CorrectionProps {
  option: string;
  guess: Preview["guessed"][number] | undefined;
  onChange: (value: string) => void;
}

/** It counts on Enter, on leaving the field, or on picking one of its choices. */
function Correction({ option, guess, onChange }: CorrectionProps) {
  const [label, example] = FIELDS[option] ?? [option, ""];
  const [choices, setChoices] = useState<readonly string[]>([]);
  // What has been corrected is no longer guessed, but the user may want another of its choices.
  if (guess?.choices.length && guess.choices !== choices) setChoices(guess.choices);
  const list = useId();
  return (
    <label className="field">
      <span className="react-aria-Label">{label}</span>
      <input
        className="react-aria-Input"
        list={list}
        autoComplete="off"
        placeholder={guess?.value || `such as ${example}`}
        onChange={({ target: { value } }) => choices.includes(value) && onChange(value)}
        onBlur={({ target }) => onChange(target.value.trim())}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && onChange(currentTarget.value.trim())}
      />
      <datalist id={list}>
        {[...new Set(choices)].map((choice) => (
          <option key={choice} value={choice} />
        ))}
      </datalist>
    </label>
  );
}
