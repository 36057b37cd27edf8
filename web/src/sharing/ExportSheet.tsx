/** Taking a game out: to print, as pictures, for Tabletop Simulator, or as an archive. */

import { useEffect, useState } from "react";
import { Button, Input, Label, Radio, RadioGroup, TextField } from "react-aria-components";
import { endJob, type Progress, watchJob } from "../connection/jobs";
import { ask, fetchAsOwner } from "../connection/owner";
import { fetchRevisions } from "../connection/reports";
import { saveFile } from "../platform/download";
import { browserMemory } from "../platform/storage";
import { FormSheet } from "../ui/FormSheet";
import { Line, NumberInput, type Options, PickLine, SegmentsLine, Tick } from "../ui/inputs";
import { ProgressLine } from "../ui/ProgressLine";
import { useAttempt } from "../ui/useAttempt";

const FORMS = [
  ["pdf", "Print and play", "A PDF at true size"],
  ["images", "Pictures", "One for each card, or for a print shop"],
  ["tts", "Tabletop Simulator", "A saved object"],
  ["archive", "Archive", "The game in one file"],
] as const;

const PAPERS: Options<string> = [
  ["a4", "A4"],
  ["letter", "Letter"],
];

const BACKS: Options<string> = [
  ["duplex", "Other side, flipped on the long edge"],
  ["duplex-short", "Other side, flipped on the short edge"],
  ["fold", "Across a fold"],
  ["none", "Left out"],
];

const SHOPS: Options<string> = [
  ["", "Any use"],
  ["thegamecrafter", "The Game Crafter"],
  ["makeplayingcards", "MakePlayingCards"],
];

/** It belongs to the printer, so it is kept for every game. */
const OFFSET = "duplex-offset";

function rememberedOffset(): readonly [number, number] {
  const [across, down] = (browserMemory.get(OFFSET) ?? "").split(",").map(Number);
  return [across || 0, down || 0];
}

const usualSettings = () => ({
  form: "pdf",
  paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
  backs: "duplex",
  bleed: 0,
  cropMarks: true,
  dpi: 300,
  baseUrl: "",
  since: "",
  shop: "",
  duplexOffset: rememberedOffset(),
});

interface Outcome {
  readonly summary: string;
  readonly revision?: number;
  readonly notes: readonly string[];
}

interface Props {
  game: string;
  title: string;
  /** One from its history, in place of its files. */
  revision?: number;
  onClose: () => void;
}

export function ExportSheet({ game, title, revision, onClose }: Props) {
  const { busy, failure, attempt, forget } = useAttempt();
  const [settings, setSettings] = useState(usualSettings);
  const [parts, setParts] = useState<readonly string[]>([]);
  const [revisions, setRevisions] = useState<Options<string>>([]);
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const [progress, setProgress] = useState<Progress | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [closed] = useState(() => new AbortController());
  const address = `/api/games/${game}`;
  const query = revision ? `?revision=${revision}` : "";
  useEffect(() => {
    // Why the game does not load is said when the export is tried.
    ask<string[]>(`${address}/exports${query}`).then(setParts, () => null);
    fetchRevisions(game).then(setRevisions, () => null);
    return () => closed.abort();
  }, [game, address, query, closed]);

  const { form } = settings;
  const bound = <Key extends keyof typeof settings>(key: Key) => ({
    value: settings[key],
    onChange: (value: (typeof settings)[Key]) => {
      setSettings({ ...settings, [key]: value });
      setOutcome(null);
      forget();
    },
  });
  const only = leftOut.length ? parts.filter((part) => !leftOut.includes(part)) : [];
  const offset = (axis: 0 | 1) => ({
    value: settings.duplexOffset[axis],
    onChange: (value: number) => {
      const moved = axis ? ([settings.duplexOffset[0], value] as const) : ([value, settings.duplexOffset[1]] as const);
      browserMemory.set(OFFSET, moved.join());
      bound("duplexOffset").onChange(moved);
    },
  });
  const download = async (wanted = form) => {
    setOutcome(null);
    setProgress(null);
    if (form === "archive") return fetchAsOwner(`${address}/archive${query}`).then(saveFile).then(onClose);
    const body = JSON.stringify({ ...settings, form: wanted, only, shop: settings.shop || null });
    const started = ask<{ job: string }>(`${address}/exports${query}`, { method: "POST", body });
    const { job, result } = await watchJob<Outcome>(started, setProgress, closed.signal);
    await saveFile(await fetchAsOwner(`/api/jobs/${job}/file`));
    setOutcome(result);
    await endJob(job);
  };

  return (
    <FormSheet
      title={`Export ${title}`}
      confirm="Download"
      cancel={outcome ? "Close" : "Cancel"}
      isDisabled={busy || (form !== "archive" && leftOut.length > 0 && !only.length)}
      problem={failure?.message}
      onSubmit={() => attempt(() => download())}
      onClose={onClose}
    >
      <RadioGroup aria-label="Export as" className="choices two-across" {...bound("form")}>
        {FORMS.map(([value, name, note]) => (
          <Radio key={value} className="choice described" value={value}>
            {name}
            <small className="soft">{note}</small>
          </Radio>
        ))}
      </RadioGroup>
      <div className="export-settings">
        {form === "pdf" && (
          <>
            <SegmentsLine label="Paper" options={PAPERS} {...bound("paper")} />
            <PickLine label="Backs" options={BACKS} {...bound("backs")} />
            {settings.backs.startsWith("duplex") && (
              <Line caption="Move backs">
                <NumberInput label="Move backs right" unit="mm →" least={-6} most={6} {...offset(0)} />
                <NumberInput label="Move backs down" unit="mm ↓" least={-6} most={6} {...offset(1)} />
                <Button
                  className="button quiet"
                  isDisabled={busy}
                  onPress={() => attempt(() => download("duplex-test"))}
                >
                  Test sheet
                </Button>
              </Line>
            )}
          </>
        )}
        {form === "images" && <PickLine label="Made for" options={SHOPS} {...bound("shop")} />}
        {(form === "pdf" || (form === "images" && !settings.shop)) && (
          <>
            <Line caption="Bleed">
              <NumberInput label="Bleed" unit="mm" least={0} most={10} {...bound("bleed")} />
              {form === "pdf" && <Tick label="Crop marks" {...bound("cropMarks")} />}
            </Line>
            <Line caption="Resolution">
              <NumberInput label="Resolution" unit="dpi" least={30} most={1200} whole {...bound("dpi")} />
            </Line>
          </>
        )}
        {form !== "archive" && revisions.length > 0 && (
          <PickLine
            label="Cards"
            options={[
              ["", "All of them"],
              ...revisions.toReversed().map(([number, label]) => [number, `Changed since revision ${label}`] as const),
            ]}
            {...bound("since")}
          />
        )}
        {form === "tts" && (
          <TextField className="field" {...bound("baseUrl")}>
            <Label>Where you will put its pictures</Label>
            <Input autoComplete="off" placeholder="A link, or the full path of a folder" />
            <small className="soft">A folder works on that computer only. For friends, put them at a link.</small>
          </TextField>
        )}
        {form !== "archive" && parts.length > 1 && (
          <fieldset className="export-parts">
            <legend className="soft">Include</legend>
            {parts.map((part) => (
              <Tick
                key={part}
                label={part}
                value={!leftOut.includes(part)}
                onChange={(isIn) => setLeftOut(isIn ? leftOut.filter((each) => each !== part) : [...leftOut, part])}
              />
            ))}
          </fieldset>
        )}
      </div>
      {busy && progress && <ProgressLine progress={progress} />}
      {outcome && (
        <section className="callout remarks" role="status">
          <b>
            {outcome.summary}.{form === "pdf" && " Print it at actual size."}
          </b>
          {!!outcome.revision && <p>It is revision {outcome.revision} of the game.</p>}
          {outcome.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </section>
      )}
    </FormSheet>
  );
}
