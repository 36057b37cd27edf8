import { Bookmark, Flag, type LucideIcon, RefreshCw, Rewind, Trophy } from "lucide-react";
import { memo } from "react";
import { useField } from "../platform/observable";
import type { StepView } from "../protocol/wire.generated";
import type { Replay } from "./replay";

const MARKS: Record<Exclude<StepView["mark"], "">, readonly [LucideIcon, string]> = {
  began: [Flag, "A game began"],
  checkpoint: [Bookmark, "Checkpoint"],
  revised: [RefreshCw, "New revision"],
  rewound: [Rewind, "Rewind"],
  resumed: [Rewind, "Ending taken back"],
  ended: [Trophy, "The game ended"],
};

interface Props {
  readonly replay: Replay;
  readonly steps: readonly StepView[];
}

export function Scrubber({ replay, steps }: Props) {
  const step = useField(replay, "step");
  return (
    <div className="scrubber">
      <Landmarks replay={replay} steps={steps} />
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={`Step ${step + 1} of ${steps.length}`}
        max={steps.length - 1}
        value={step}
        onChange={(event) => replay.seek(event.target.valueAsNumber)}
      />
    </div>
  );
}

const Landmarks = memo(({ replay, steps }: Props) => {
  const across = (count: number) => `${(100 * count) / Math.max(1, steps.length - 1)}%`;
  const abandoned: { from: number; to: number }[] = [];
  const marks = steps.flatMap(({ mark, text }, step) => (mark ? [{ mark, text, step }] : []));
  for (const [index, step] of steps.entries()) {
    const stretch = abandoned.at(-1);
    if (step.abandoned && stretch?.to === index - 1) stretch.to = index;
    else if (step.abandoned) abandoned.push({ from: index, to: index });
  }
  return (
    <div className="landmarks">
      {abandoned.map(({ from, to }) => (
        <span key={from} className="abandoned" style={{ left: across(from - 0.5), width: across(to - from + 1) }} />
      ))}
      {marks.map(({ mark, text, step }) => {
        const [Icon, kind] = MARKS[mark];
        const label = `${kind}: ${text}`;
        return (
          <button
            key={step}
            type="button"
            className={mark}
            style={{ left: across(step) }}
            title={label}
            aria-label={label}
            // The focus stays put, so that Space goes on playing.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => replay.seek(step)}
          >
            <Icon size={13} aria-hidden />
          </button>
        );
      })}
    </div>
  );
});
