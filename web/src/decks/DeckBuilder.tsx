import { Undo2 } from "lucide-react";
import { useCallback, useEffect, useMemo, useState } from "react";
import { Button } from "react-aria-components";
import { type Card, type Settings, search } from "../catalogue/search";
import { useCatalogues } from "../catalogue/useCatalogues";
import { useField } from "../platform/observable";
import { isTouchScreen } from "../platform/screens";
import { tabMemory } from "../platform/storage";
import { setsOnOffer } from "../protocol/contents";
import type { BringDeck, DeckList, MissView } from "../protocol/wire.generated";
import { MODIFIER } from "../table/menus/entries";
import type { Stage } from "../table/stage/stage";
import { IconButton, Sheet } from "../ui/controls";
import { useAttempt } from "../ui/useAttempt";
import { CardGrid } from "./CardGrid";
import { DeckSections } from "./DeckSections";
import { type Deck, listOf, sectionFor, sizeOf, withMore } from "./deck";
import { bringing, keptApart, spacesInUse } from "./deckPlacement";
import { Filters } from "./Filters";
import { Misses, PastedList } from "./PastedList";
import { useDeck } from "./useDeck";
import "./decks.css";

export default function DeckBuilder({ stage: { client, overlays } }: { stage: Stage }) {
  const picture = useField(client, "picture");
  const interrupted = useField(client, "interrupted");
  const sets = setsOnOffer(picture);
  const shelves = useCatalogues(
    client,
    sets.map(({ name }) => name),
  );
  const { deck, setDeck, undo } = useDeck(picture.welcome.game);
  const [chosen, setChosen] = useState({ set: sets[0]?.name ?? "", settings: {} as Settings });
  const [formatIndex, setFormatIndex] = useState(0);
  const [query, setQuery] = useState("");
  // It outlasts the dialog and a reload, until it is used or cancelled.
  const typedAs = `deck list:${picture.welcome.game}`;
  const [typed, setTyped] = useState(() => tabMemory.get(typedAs) || null);
  useEffect(() => tabMemory.set(typedAs, typed ?? ""), [typedAs, typed]);
  const pasting = typed !== null;
  const [isAsking, setAsking] = useState(false);
  const { busy, attempt } = useAttempt();
  const [misses, setMisses] = useState<readonly MissView[]>([]);
  const [problem, setProblem] = useState("");
  const [guess, setGuess] = useState<{ about: Deck; sentence: string }>();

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
    setMisses(list.misses);
    setProblem(read.length ? "" : "That list names no card of this game, so your deck is as it was.");
    if (!read.length) return;
    setDeck(read);
    setGuess({ about: read, sentence: list.guess });
    setTyped(null);
  };
  const settle = (miss: MissView, card?: readonly [string, string, string]) => {
    if (card) setDeck(adding(deck, cardFor(card[0], card[1]), miss.copies, miss.section));
    setMisses(misses.filter((each) => each !== miss));
  };
  const close = () => overlays.update({ sheet: null });
  const wanted = bringing(picture, deck, format);
  const inUse = spacesInUse(picture, wanted);
  const bring = (command: BringDeck) =>
    attempt(async () => {
      setAsking(false);
      const refusal = await client.attempt(command);
      if (refusal) setProblem(refusal.reason);
      else close();
    });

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
              onPress={() => setTyped(pasting ? null : listOf(deck))}
            >
              {deck.length ? "Copy or paste" : "Paste a list"}
            </Button>
            <Button className="button" isDisabled={!deck.length} onPress={() => setDeck([])}>
              Clear
            </Button>
            <IconButton
              icon={Undo2}
              label="Undo"
              shortcut={`${MODIFIER} Z`}
              isDisabled={!undo}
              onPress={() => undo?.()}
            />
          </div>
          <Misses misses={misses} onSettle={settle} />
          {guess?.sentence && guess.about === deck && (
            <p className="callout" role="status">
              {guess.sentence}
            </p>
          )}
          {pasting ? (
            <PastedList
              client={client}
              text={typed}
              onChange={setTyped}
              onRead={takeList}
              onCancel={() => setTyped(null)}
            />
          ) : (
            <DeckSections deck={deck} format={format} onChange={setDeck} />
          )}
          {interrupted && (
            <p className="callout" role="status">
              The connection is lost. Your deck is kept while it is made again.
            </p>
          )}
          {problem && (
            <p className="problem" role="alert">
              {problem}
            </p>
          )}
          {isAsking && inUse.length > 0 && (
            <section className="callout" role="alert">
              <p>There are cards in {inUse.map(({ label }) => label).join(" and ")} already.</p>
              <div className="row answers">
                <Button className="button" onPress={() => bring(keptApart(picture, wanted))} autoFocus>
                  Keep them apart
                </Button>
                <Button className="button" onPress={() => bring(wanted)}>
                  Put these on top
                </Button>
              </div>
            </section>
          )}
          <Button
            className="button primary large"
            isDisabled={!deck.length || pasting || busy}
            onPress={() => (inUse.length ? setAsking(true) : bring(wanted))}
          >
            {deck.length ? `Bring ${sizeOf(deck)} to my seat` : "Bring it to my seat"}
          </Button>
          <small className="soft">It comes shuffled and face down. No one else sees what is in it.</small>
        </div>
      </div>
    </Sheet>
  );
}
