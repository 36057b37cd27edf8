import { useCallback, useEffect, useMemo, useState } from "react";
import { Button } from "react-aria-components";
import type { DeckList, MissView } from "../connection/wire.generated";
import { useField } from "../observable";
import { Sheet } from "../panels/controls";
import { isTouchScreen } from "../screens";
import type { Stage } from "../table/stage";
import { bringing, setsOnOffer } from "./bringing";
import { CardGrid } from "./CardGrid";
import { DeckSections } from "./DeckSections";
import { type Deck, listOf, sectionFor, sizeOf, withMore } from "./deck";
import { Filters } from "./Filters";
import { Misses, PastedList } from "./PastedList";
import { type Card, type Settings, search } from "./search";
import { useCatalogues } from "./useCatalogues";
import { useDeck } from "./useDeck";
import "../styles/decks.css";

export default function DeckBuilder({ stage: { client, overlays } }: { stage: Stage }) {
  const picture = useField(client, "picture");
  const sets = setsOnOffer(picture);
  const shelves = useCatalogues(
    client,
    sets.map(({ name }) => name),
  );
  const [deck, setDeck] = useDeck(picture.welcome.game);
  const [chosen, setChosen] = useState({ set: sets[0]?.name ?? "", settings: {} as Settings });
  const [formatIndex, setFormatIndex] = useState(0);
  const [query, setQuery] = useState("");
  const [pasting, setPasting] = useState(false);
  const [misses, setMisses] = useState<readonly MissView[]>([]);
  const [problem, setProblem] = useState("");

  const shelf = shelves.get(chosen.set);
  const formats = shelf?.catalogue.formats ?? [];
  const format = formats[formatIndex];
  const found = useMemo(() => search(shelf?.cards ?? [], query, chosen.settings), [shelf, query, chosen]);
  const cardFor = useCallback(
    (component: string, key: string) => shelves.get(component)?.cards.find((card) => card.key === key),
    [shelves],
  );
  const adding = useCallback(
    (deck: Deck, card: Card | undefined, copies: number, heading = "") =>
      card ? withMore(deck, { ...card, section: sectionFor(format, card, heading) }, copies) : deck,
    [format],
  );
  const count = useCallback(
    (card: Card, more: number) => setDeck((deck) => adding(deck, card, more)),
    [adding, setDeck],
  );
  const filter = useCallback((settings: Settings) => setChosen(({ set }) => ({ set, settings })), []);

  // A deck that was kept from another day may name cards that the designer has since removed.
  const isLoaded = shelves.size === sets.length;
  useEffect(() => {
    const lost = isLoaded ? deck.filter(({ component, key }) => !cardFor(component, key)) : [];
    if (!lost.length) return;
    setProblem(`No longer in the game, and taken out: ${lost.map(({ name }) => name).join(", ")}.`);
    setDeck(deck.filter((entry) => !lost.includes(entry)));
  }, [isLoaded, deck, cardFor, setDeck]);

  const takeList = (list: DeckList) => {
    let read: Deck = [];
    for (const [component, key, copies, heading] of list.cards)
      read = adding(read, cardFor(component, key), copies, heading);
    setDeck(read);
    setMisses(list.misses);
    setPasting(false);
  };
  const settle = (miss: MissView, card?: readonly [string, string, string]) => {
    if (card) setDeck(adding(deck, cardFor(card[0], card[1]), miss.copies, miss.section));
    setMisses(misses.filter((each) => each !== miss));
  };
  const close = () => overlays.update({ sheet: null });
  const bring = async () => {
    const refusal = await client.attempt(bringing(picture, deck, format));
    if (refusal) setProblem(refusal.reason);
    else close();
  };

  return (
    <Sheet title="Build a deck" wide onClose={close}>
      <div className="deck-builder">
        <div className="deck-catalogue">
          <div className="row">
            {sets.length > 1 && (
              <select
                aria-label="Set"
                value={chosen.set}
                onChange={({ target }) => setChosen({ set: target.value, settings: {} })}
              >
                {sets.map(({ name, label }) => (
                  <option key={name} value={name}>
                    {label}
                  </option>
                ))}
              </select>
            )}
            <input
              type="search"
              aria-label="Search the cards"
              placeholder="Search names and text"
              value={query}
              // biome-ignore lint/a11y/noAutofocus: searching is what one comes here to do.
              autoFocus={!isTouchScreen()}
              onChange={(event) => setQuery(event.target.value)}
            />
            <output className="soft" aria-label="Cards found">
              {shelf ? `${found.length.toLocaleString()} of ${shelf.cards.length.toLocaleString()}` : "Loading…"}
            </output>
          </div>
          {shelf && <Filters shelf={shelf} settings={chosen.settings} onChange={filter} />}
          {shelf && <CardGrid client={client} cards={found} deck={deck} onCount={count} />}
        </div>
        <div className="deck-side">
          <div className="row">
            {formats.length > 0 && (
              <select
                aria-label="Format"
                value={formatIndex}
                onChange={({ target }) => setFormatIndex(Number(target.value))}
              >
                {formats.map(({ name }, index) => (
                  <option key={name} value={index}>
                    {name}
                  </option>
                ))}
                <option value={-1}>Any deck</option>
              </select>
            )}
            <Button
              className="button"
              isDisabled={!isLoaded}
              aria-pressed={pasting}
              onPress={() => setPasting(!pasting)}
            >
              {deck.length ? "Copy or paste" : "Paste a list"}
            </Button>
            <Button className="button" isDisabled={!deck.length} onPress={() => setDeck([])}>
              Clear
            </Button>
          </div>
          <Misses misses={misses} onSettle={settle} />
          {pasting ? (
            <PastedList client={client} initial={listOf(deck)} onRead={takeList} onCancel={() => setPasting(false)} />
          ) : (
            <DeckSections deck={deck} format={format} onChange={setDeck} />
          )}
          {problem && (
            <p className="problem" role="alert">
              {problem}
            </p>
          )}
          <Button className="button primary large" isDisabled={!deck.length || pasting} onPress={bring}>
            {deck.length ? `Bring ${sizeOf(deck)} to my seat` : "Bring it to my seat"}
          </Button>
          <small className="soft">It comes shuffled and face down. No one else sees what is in it.</small>
        </div>
      </div>
    </Sheet>
  );
}
