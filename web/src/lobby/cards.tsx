/** One game, table or published page on a shelf of the lobby. */

import { Ellipsis, GitBranch, PencilRuler, Play, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Link, Menu, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import { inProse } from "../connection/owner";
import { coverOf } from "../connection/publishing";
import { reportLink } from "../connection/reports";
import { inUnits } from "../text/bytes";
import { counted, playerRange } from "../text/counted";
import { when } from "../text/dates";
import { IconButton } from "../ui/controls";
import { type Game, type Kind, type Listing, openTable, type StoredTable, studioLink } from "./api";
import { Portrait } from "./Portrait";
import type { Asking } from "./sheets";

export interface Actions {
  ask(asking: Asking): void;
  /** Lists everything anew once the work is done, or says why it failed. */
  attempt(work: Promise<unknown>): void;
  putAway(kind: Kind, id: string, news: string): void;
}

type Entry = readonly [label: string, run: () => void];

const reportOf = (id: string): Entry => ["Playtest report", () => location.assign(reportLink(id))];

export function TableCard({
  table,
  size,
  actions,
}: {
  table: StoredTable;
  size: number | undefined;
  actions: Actions;
}) {
  const { id, game, link, seats, playedAt, hasEnded, branchedAt } = table;
  const news = `The table of ${game} is deleted, and its links are closed. Its results stay in the report.`;
  const putAway = () => actions.putAway("tables", id, news);
  const called = branchedAt ? `${game}, a branch from ${branchedAt}` : game;
  return (
    <li className="shelved">
      <a href={link} className="shelved-link" aria-label={`${hasEnded ? "Go back to" : "Carry on with"} ${called}`}>
        <Portrait kind="tables" id={id} version={playedAt} />
      </a>
      <Caption
        title={game}
        size={size}
        note={`${table.isBlind && table.players ? table.players : counted(seats, "seat")} · ${when(playedAt)}`}
        entries={[
          reportOf(id),
          ["Renew the host's link…", () => actions.ask({ to: "renewHostLink", id })],
          ["Delete", putAway],
        ]}
      >
        {branchedAt && (
          <small className="row soft" title={`A branch from ${branchedAt}`}>
            <GitBranch size={14} aria-hidden />
            <span className="clipped">A branch from {branchedAt}</span>
          </small>
        )}
      </Caption>
    </li>
  );
}

export function PageCard({ page, actions: { ask } }: { page: Listing["pages"][number]; actions: Actions }) {
  const { key, game, title, revision, tables, isFull, isBehind, news } = page;
  const words = { table: news.tables, "ended game": news.games, survey: news.surveys, note: news.notes };
  const fresh = Object.entries(words).flatMap(([word, count]) => (count ? [counted(count, word)] : []));
  return (
    <li className="shelved">
      <div className="portrait">
        <img src={coverOf(page)} alt="" />
      </div>
      <Caption
        title={title}
        menuOf={`the page of ${title}`}
        size={undefined}
        note={`Revision ${revision} · ${counted(tables, "table")}${isFull ? " · full" : ""}`}
        entries={[
          ["Look at the page", () => location.assign(`/p/${key}`)],
          ["Withdraw…", () => ask({ to: "withdraw", id: key })],
        ]}
      >
        {fresh.length > 0 && <small className="blind-news">New: {fresh.join(", ")}</small>}
        {isBehind && <small className="soft">The game has changed since it was published.</small>}
        <div className="row">
          <Link className="button" href={reportLink(game || key)} aria-label={`The report of ${title}`}>
            Report
          </Link>
          {game && (
            <Button
              className="button"
              aria-label={`Link and update for ${title}`}
              onPress={() => ask({ to: "publish", id: game })}
            >
              Link and update
            </Button>
          )}
        </div>
      </Caption>
    </li>
  );
}

interface GameCardProps {
  game: Game;
  size: number | undefined;
  actions: Actions;
  isExample?: boolean;
}

export function GameCard({ game, size, actions, isExample }: GameCardProps) {
  const { id, title, minPlayers, maxPlayers, variants, configurations, broken } = game;
  const { ask, attempt, putAway } = actions;
  const hasChoices = minPlayers < maxPlayers || variants.length > 0 || configurations.length > 0;
  const play = () => (hasChoices ? ask({ to: "play", id }) : attempt(openTable({ game: id })));
  const copy = () => ask({ to: "make", id });
  const download: Entry = ["Print or export…", () => ask({ to: "export", id })];
  const share: Entry = ["Editor's link…", () => ask({ to: "share", id })];
  const webhook: Entry = ["Tell Discord or Slack…", () => ask({ to: "webhook", id })];
  const removal: Entry = game.elsewhere
    ? ["Remove from this list", () => putAway("games", id, `${title} is off the list. Its folder is untouched.`)]
    : ["Delete", () => putAway("games", id, `${title} is deleted.`)];

  if (broken.length > 0) {
    return (
      <li className="shelved">
        <div className="portrait broken">
          <b className="row">
            <TriangleAlert size={16} aria-hidden />
            This game does not open
          </b>
          {broken.map((reason) => (
            <p key={reason}>{inProse(reason)}</p>
          ))}
        </div>
        <Caption title={title} size={size} note="Its files are in:" entries={[share, removal]}>
          <small className="folder">{game.folder}</small>
          <Link className="button" href={studioLink(id)} aria-label={`Fix ${title} in the Studio`}>
            <PencilRuler size={14} aria-hidden />
            Fix it in the Studio
          </Link>
        </Caption>
      </li>
    );
  }
  const players = playerRange(minPlayers, maxPlayers);
  const own: Entry[] = [
    ["Rename…", () => ask({ to: "rename", id })],
    ["Make a copy…", copy],
    download,
    ["Publish…", () => ask({ to: "publish", id })],
    reportOf(id),
    share,
    webhook,
    removal,
  ];
  return (
    <li className="shelved" title={isExample ? undefined : game.folder}>
      <Portrait kind="games" id={id} version={game.version} />
      <Caption
        title={title}
        size={size}
        note={isExample ? players : `${players} · ${when(game.changedAt)}`}
        entries={isExample ? [download, reportOf(id), webhook] : own}
      >
        <div className="row">
          <Button className="button play" aria-label={`Play ${title}`} onPress={play}>
            <Play size={14} aria-hidden />
            Play
          </Button>
          {isExample ? (
            <Button className="button" aria-label={`Make a copy of ${title}`} onPress={copy}>
              Make a copy
            </Button>
          ) : (
            <Link className="button" href={studioLink(id)} aria-label={`Open ${title} in the Studio`}>
              <PencilRuler size={14} aria-hidden />
              Studio
            </Link>
          )}
        </div>
      </Caption>
    </li>
  );
}

interface CaptionProps {
  title: string;
  /** What its menu is for, if the title alone would not tell it from another. */
  menuOf?: string;
  note: string;
  /** Its bytes in the store, once they are known. */
  size: number | undefined;
  entries: readonly Entry[];
  children?: ReactNode;
}

function Caption({ title, menuOf = title, note, size, entries, children }: CaptionProps) {
  return (
    <div className="caption">
      <div className="row">
        <span className="person">
          <h3 className="clipped">{title}</h3>
          <small className="soft clipped">{note}</small>
          <small className="soft clipped">{size ? `Takes ${inUnits(size)}` : "\u00a0"}</small>
        </span>
        <MenuTrigger>
          <IconButton icon={Ellipsis} label={`More for ${menuOf}`} />
          <Popover className="menu" placement="bottom end">
            <Menu>
              {entries.map(([label, run]) => (
                <MenuItem key={label} className="menu-item" onAction={run}>
                  {label}
                </MenuItem>
              ))}
            </Menu>
          </Popover>
        </MenuTrigger>
      </div>
      {children}
    </div>
  );
}
