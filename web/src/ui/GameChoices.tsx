/** What is chosen before a game: in the lobby, at the host's door, and to play again. */

import { Label, Radio, RadioGroup } from "react-aria-components";
import type { Choices, VariantView } from "../protocol/wire.generated";
import { Stepper } from "./controls";

export interface Chosen {
  readonly players: number;
  /** Empty for the game without one. */
  readonly variant: string;
}

const STANDARD: VariantView = { key: "", name: "Standard", description: "" };

export const variantOf = ({ variants, variant }: Choices): VariantView | undefined =>
  variants.find(({ key }) => key === variant);

interface GameChoicesProps {
  choices: Omit<Choices, "variant" | "configuration">;
  chosen: Chosen;
  onChange: (chosen: Chosen) => void;
}

export function GameChoices({ choices: { minSeats, maxSeats, variants }, chosen, onChange }: GameChoicesProps) {
  const range = { initial: chosen.players, least: minSeats, most: maxSeats };
  return (
    <>
      {minSeats < maxSeats && (
        <div className="players">
          <Stepper label="Players" name="players" {...range} onChange={(players) => onChange({ ...chosen, players })} />
        </div>
      )}
      {variants.length > 0 && (
        <RadioGroup
          className="field variants"
          value={`=${chosen.variant}`}
          onChange={(value) => onChange({ ...chosen, variant: value.slice(1) })}
        >
          <Label>Variant</Label>
          <div className="choices">
            {[STANDARD, ...variants].map(({ key, name, description }) => (
              // A radio's value cannot be empty.
              <Radio key={key} className="choice described" value={`=${key}`}>
                {name}
                {description && <small className="soft">{description}</small>}
              </Radio>
            ))}
          </div>
        </RadioGroup>
      )}
    </>
  );
}

/** Nothing for the standard game. */
export function VariantNote({ choices }: { choices: Choices }) {
  const variant = variantOf(choices);
  if (!variant) return null;
  return (
    <p className="callout">
      <b>Variant: {variant.name}</b>
      {variant.description && `\n${variant.description}`}
    </p>
  );
}
