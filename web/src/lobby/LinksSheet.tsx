/** Every link that is out, and a way to end each. */

import { type ReactNode, useEffect, useState } from "react";
import { Button } from "react-aria-components";
import { RevokingEditorsLink } from "../sharing/EditorLinkSheet";
import { WithdrawingPage } from "../sharing/PublishSheet";
import { counted } from "../text/counted";
import { when } from "../text/dates";
import { Sheet } from "../ui/controls";
import type { Listing } from "./api";
import { RenewingHostLink, RenewingInvitation, RenewingOwnersLink, WithdrawingPersonalLinks } from "./RenewingSheets";
import { StoppingWebhook } from "./WebhookSheet";

interface Props {
  listing: Listing;
  refresh: () => Promise<void>;
  onClose: () => void;
}

interface Row {
  readonly id: string;
  readonly title: string;
  readonly note: string;
  readonly ways: readonly (readonly [label: string, sheet: ReactNode])[];
}

export function LinksSheet({
  listing: { games, examples, tables, pages, withEditors, webhooks },
  refresh,
  onClose,
}: Props) {
  const [asking, setAsking] = useState<ReactNode>(null);
  // Testers start tables at any time.
  useEffect(() => void refresh(), [refresh]);
  if (asking) return asking;
  const back = { refresh, onClose: () => refresh().then(() => setAsking(null)) };
  const kinds: [title: string, opens: string, rows: Row[]][] = [
    [
      "Your own link",
      "It opens this lobby, and everything in it.",
      [{ id: "", title: "The lobby", note: "", ways: [["Renew", <RenewingOwnersLink key="owner" {...back} />]] }],
    ],
    [
      "Editors' links",
      "Each opens the Studio and the report of one game.",
      [...games, ...examples]
        .filter(({ id }) => withEditors.includes(id))
        .map(({ id, title }) => ({
          id,
          title,
          note: "",
          ways: [["Withdraw", <RevokingEditorsLink key={id} game={id} method="DELETE" onClose={back.onClose} />]],
        })),
    ],
    [
      "Published pages",
      "Anyone with one can read the rules and start a table.",
      pages.map((page) => ({
        id: page.key,
        title: page.title,
        note: `Revision ${page.revision} · ${counted(page.tables, "table")}`,
        ways: [["Withdraw", <WithdrawingPage key={page.key} page={page} onClose={back.onClose} />]],
      })),
    ],
    [
      "Personal links",
      "Each brings one player's seat to another device.",
      tables
        .filter(({ personalLinks }) => personalLinks)
        .map((table) => ({
          id: table.id,
          title: table.game,
          note: table.personalLinks,
          ways: [["Withdraw", <WithdrawingPersonalLinks key={table.id} table={table} {...back} />]],
        })),
    ],
    [
      "Channels",
      "Each is told a game's turns and results.",
      [...games, ...examples]
        .filter(({ id }) => webhooks[id])
        .map((game) => ({
          id: game.id,
          title: game.title,
          note: webhooks[game.id] ?? "",
          ways: [["Stop", <StoppingWebhook key={game.id} game={game} onClose={back.onClose} />]],
        })),
    ],
    [
      "Tables",
      "Each has an invitation and a host's link. Deleting a table closes both.",
      tables.map((table) => ({
        id: table.id,
        title: table.game,
        note: `${table.isBlind ? "Blind · " : ""}${table.players || counted(table.seats, "seat")} · ${when(table.playedAt)}`,
        ways: [
          ["Renew the invitation", <RenewingInvitation key="invitation" table={table} {...back} />],
          ["Renew the host's link", <RenewingHostLink key="host" table={table} {...back} />],
        ],
      })),
    ],
  ];
  return (
    <Sheet title="Links that are out" wide onClose={onClose}>
      {kinds.map(
        ([kind, opens, rows]) =>
          rows.length > 0 && (
            <section key={kind} className="field" aria-label={kind}>
              <h3>{kind}</h3>
              <p className="soft">{opens}</p>
              <ul className="choices scrolled">
                {rows.map(({ id, title, note, ways }) => (
                  <li key={id} className="listed wrapping">
                    <span className="person">
                      <b className="clipped">{title}</b>
                      {note && <small className="soft">{note}</small>}
                    </span>
                    {ways.map(([label, sheet]) => (
                      <Button key={label} className="button" onPress={() => setAsking(sheet)}>
                        {label}…
                      </Button>
                    ))}
                  </li>
                ))}
              </ul>
            </section>
          ),
      )}
    </Sheet>
  );
}
