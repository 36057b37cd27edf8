/** The card as its owner and another seat are sent it, and the counts and changes to try it with. */

import { memo, useState } from "react";
import { Button, Tooltip, TooltipTrigger } from "react-aria-components";
import { CardImage } from "../../../cards/CardImage";
import type { Look } from "../../../cards/look";
import { NumberInput } from "../../../ui/inputs";
import type { Outcome, Question, Way } from "../model/usePreview";

const WAYS: readonly (readonly [Way, string, string])[] = [
  ["faceUp", "Face up", "What everyone sees."],
  ["faceDown", "Face down", "What its owner sees after turning it over."],
  ["others", "As others see it", "All that another seat is sent of it then."],
];
/** The longer edge that it is painted at. The page's style scales it down to fit. */
const SIZE = 210;
const MOST = 9_999;

interface Props {
  looks: Readonly<Record<Way, Look>>;
  outcomes: readonly Outcome[];
}

export const SeatPreviews = memo(({ looks, outcomes }: Props) => {
  // Left to itself, a tooltip opens only for a pointer that the page has already seen move, and closes on a click.
  const [explained, setExplained] = useState<Way | null>(null);
  return (
    <section className="three-ways" aria-label="Preview">
      {WAYS.map(([way, title, meaning]) => (
        <TooltipTrigger key={way} isOpen={explained === way}>
          <Button
            className="way"
            aria-label={title}
            onHoverChange={(isOver) => setExplained(isOver ? way : null)}
            onFocusChange={(hasFocus) => setExplained((now) => (hasFocus ? way : now === way ? null : now))}
          >
            <CardImage side={looks[way]} size={SIZE} />
            {title}
          </Button>
          <Tooltip className="outcomes" placement="left" offset={10}>
            <b>{title}</b> <span className="soft">{meaning}</span>
            {outcomes.length ? (
              <dl>
                {outcomes.map((outcome) => (
                  <div key={outcome.name}>
                    <dt>{outcome.label}</dt> <dd>{outcome[way]}</dd>
                  </div>
                ))}
              </dl>
            ) : (
              <p>This card has no counters and no live values.</p>
            )}
          </Tooltip>
        </TooltipTrigger>
      ))}
    </section>
  );
});

interface SamplesProps {
  outcomes: readonly Outcome[];
  samples: Question["samples"];
  onChange: (samples: Question["samples"]) => void;
}

export function Samples({ outcomes, samples, onChange }: SamplesProps) {
  if (!outcomes.length) return null;
  return (
    <div className="canvas-column-bar samples">
      <span className="soft">Preview with</span>
      {outcomes.map(({ name, label, kind, sample }) => {
        const typed = samples[name];
        const value = typeof typed === typeof sample && typed !== undefined ? typed : sample;
        const change = (next: number | string) => onChange({ ...samples, [name]: next });
        return (
          <span className="row" key={name}>
            {kind === "delta" ? `${label} ±` : label}
            {typeof value === "string" ? (
              <input aria-label={`Preview ${label}`} value={value} onChange={({ target }) => change(target.value)} />
            ) : (
              <NumberInput
                label={`Preview ${label}`}
                whole
                least={kind === "delta" ? -MOST : 0}
                most={MOST}
                value={value}
                onChange={change}
              />
            )}
          </span>
        );
      })}
    </div>
  );
}
