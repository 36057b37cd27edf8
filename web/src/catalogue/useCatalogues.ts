import { useEffect, useState } from "react";
import type { TableClient } from "../connection/tableClient";
import { useField } from "../platform/observable";
import type { Catalogue, Welcome } from "../protocol/wire.generated";
import { type Card, cardsOf } from "./search";

export interface Shelf {
  readonly catalogue: Catalogue;
  readonly cards: readonly Card[];
  /** A later one may bring a new revision of the game. */
  readonly welcome: Welcome;
}

/** By component. They are asked for when the builder opens, so joining a table never pays for them. */
export function useCatalogues(client: TableClient, components: readonly string[]): ReadonlyMap<string, Shelf> {
  const [shelves, setShelves] = useState<ReadonlyMap<string, Shelf>>(new Map());
  const interrupted = useField(client, "interrupted");
  const { welcome } = useField(client, "picture");
  const missing = components.find((component) => shelves.get(component)?.welcome !== welcome);
  useEffect(() => {
    if (missing === undefined || interrupted) return;
    client.ask({ type: "browse", component: missing });
    return client.heard.subscribe((message) => {
      if (message.type !== "catalogue") return;
      const shelf = { catalogue: message, cards: cardsOf(message), welcome };
      setShelves((known) => new Map(known).set(message.component, shelf));
    });
  }, [client, missing, interrupted, welcome]);
  return shelves;
}
