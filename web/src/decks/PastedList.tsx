/** The deck as text, to copy out or to paste over. The server reads it, against the cards that it offers. */
import { useEffect } from "react";
import { Button } from "react-aria-components";
import type { TableClient } from "../connection/tableClient";
import { type DeckList, MAX_LIST, type MissView } from "../protocol/wire.generated";

interface Props {
  client: TableClient;
  text: string;
  onChange: (text: string) => void;
  onRead: (list: DeckList) => void;
  onCancel: () => void;
}

export function PastedList({ client, text, onChange, onRead, onCancel }: Props) {
  const isTooLong = text.length > MAX_LIST;
  useEffect(
    () => client.heard.subscribe((message) => message.type === "deckList" && onRead(message)),
    [client, onRead],
  );
  return (
    <div className="deck-sections pasted">
      <textarea
        aria-label="Deck list"
        placeholder={"2 Name of a card\n1x Another\n\nSideboard:\n1 A third"}
        value={text}
        // biome-ignore lint/a11y/noAutofocus: it opens to be pasted into.
        autoFocus
        onFocus={(event) => event.target.select()}
        onChange={(event) => onChange(event.target.value)}
      />
      {isTooLong && <p className="problem">A list has at most {MAX_LIST.toLocaleString()} characters.</p>}
      <div className="row answers">
        <Button className="button" onPress={onCancel}>
          Cancel
        </Button>
        <Button
          className="button primary"
          isDisabled={isTooLong}
          onPress={() => client.ask({ type: "readList", text })}
        >
          Use this list
        </Button>
      </div>
    </div>
  );
}

const MISSES_SHOWN = 20;

interface MissesProps {
  misses: readonly MissView[];
  /** With no card, the line is left out. */
  onSettle: (miss: MissView, card?: readonly [string, string, string]) => void;
}

export function Misses({ misses, onSettle }: MissesProps) {
  if (!misses.length) return null;
  return (
    <section className="callout misses" aria-label="Lines that name no card">
      <b>{misses.length === 1 ? "One line names no card" : `${misses.length} lines name no card`}</b>
      {misses.slice(0, MISSES_SHOWN).map((miss) => (
        <div key={miss.line}>
          <p className="clipped">{`Line ${miss.line}: ${miss.text}`}</p>
          {miss.nearest.map((card) => (
            <Button key={card.join()} className="button" onPress={() => onSettle(miss, card)}>
              {`Use ${card[2]}`}
            </Button>
          ))}
          <Button className="button" onPress={() => onSettle(miss)}>
            Leave out
          </Button>
        </div>
      ))}
    </section>
  );
}
