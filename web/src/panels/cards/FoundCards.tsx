import { type ReactNode, useEffect, useMemo } from "react";
import { useCatalogues } from "../../catalogue/useCatalogues";
import { useField } from "../../platform/observable";
import { setsOnOffer } from "../../protocol/contents";
import { sideOf } from "../../protocol/picture";
import { MAX_LEAFED } from "../../protocol/wire.generated";
import type { Offer } from "../../table/stage/overlays";
import type { Stage } from "../../table/stage/stage";

const PAUSE_MS = 120;

interface FoundCardsProps {
  stage: Stage;
  /** In lower case. */
  sought: string;
  children: (offers: Offer[]) => ReactNode;
}

/** The first few cards of any set whose names have these letters, for the host to add one by one. */
export function FoundCards({ stage: { client }, sought, children }: FoundCardsProps) {
  const picture = useField(client, "picture");
  const sets = setsOnOffer(picture).map(({ name }) => name);
  const shelves = useCatalogues(client, sets);
  const rows = useMemo(
    () =>
      [...shelves]
        .flatMap(([set, { catalogue }]) => catalogue.cards.map(([key, name]) => ({ set, key, name })))
        .filter(({ name }) => name.toLocaleLowerCase().includes(sought))
        .slice(0, MAX_LEAFED),
    [shelves, sought],
  );
  const offers = rows.flatMap(({ set, key, name }): Offer[] => {
    const component = picture.welcome.components.findIndex((each) => each.name === set);
    if (component < 0) return [];
    const side = sideOf(picture, component, key);
    return [{ label: name, component, stock: false, side, named: { component: set, card: key } }];
  });
  const unseen = offers.filter(({ side }) => !side.seen).map(({ named }) => named);
  const wanted = JSON.stringify([...Map.groupBy(unseen, ({ component }) => component)]);
  useEffect(() => {
    const asking = setTimeout(() => {
      for (const [component, named] of JSON.parse(wanted) as [string, { card: string }[]][]) {
        client.ask({ type: "leaf", component, cards: named.map(({ card }) => card) });
      }
    }, PAUSE_MS);
    return () => clearTimeout(asking);
  }, [client, wanted]);
  return children(offers);
}
