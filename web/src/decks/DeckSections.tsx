import { ArrowDownUp, Minus, Plus } from "lucide-react";
import { memo } from "react";
import { isTouchScreen } from "../platform/screens";
import type { FormatView, SectionView } from "../protocol/wire.generated";
import { IconButton } from "../ui/controls";
import { type Deck, faultsOf, inSection, sectionsOf, sizeOf, withMore } from "./deck";

interface Props {
  deck: Deck;
  format: FormatView | undefined;
  onChange: (deck: Deck) => void;
}

const range = ({ least, most }: SectionView): string =>
  most === null ? (least ? ` of ${least} or more` : "") : ` of ${least && least < most ? `${least} to ` : ""}${most}`;

export const DeckSections = memo(({ deck, format, onChange }: Props) => {
  const sections = sectionsOf(format, deck);
  return (
    <div className="deck-sections">
      {sections.map((section, index) => {
        const entries = inSection(deck, section.name);
        const next = sections[(index + 1) % sections.length]?.name ?? section.name;
        return (
          <section key={section.name} aria-label={section.name}>
            <h3 className="eyebrow">{`${section.name} · ${sizeOf(entries)}${range(section)}`}</h3>
            <ul>
              {entries.map((entry) => (
                <li key={`${entry.component} ${entry.key}`} className="row">
                  <b>{entry.copies}</b>
                  <span className="clipped">{entry.name}</span>
                  {next !== section.name && (
                    <IconButton
                      icon={ArrowDownUp}
                      label={`Move one ${entry.name} to ${next}`}
                      onPress={() => onChange(withMore(withMore(deck, entry, -1), { ...entry, section: next }, 1))}
                    />
                  )}
                  <IconButton
                    icon={Minus}
                    label={`One fewer ${entry.name}`}
                    onPress={() => onChange(withMore(deck, entry, -1))}
                  />
                  <IconButton
                    icon={Plus}
                    label={`One more ${entry.name}`}
                    onPress={() => onChange(withMore(deck, entry, 1))}
                  />
                </li>
              ))}
            </ul>
          </section>
        );
      })}
      {!deck.length && (
        <p className="soft">
          {isTouchScreen() ? "Tap a card to add it." : "Click a card to add it, and right-click to take one out."} Or
          paste a list.
        </p>
      )}
      <ul className="problem" aria-label="Outside the format">
        {deck.length > 0 && faultsOf(deck, format).map((fault) => <li key={fault}>{fault}</li>)}
      </ul>
    </div>
  );
});
