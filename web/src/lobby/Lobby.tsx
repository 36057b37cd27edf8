import { ArchiveRestore, HardDrive, KeyRound, Plus } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Button } from "react-aria-components";
import { type ServerError, UNAUTHORIZED } from "../connection/owner";
import { inUnits } from "../text/bytes";
import { Brand, Notice } from "../ui/Notice";
import { LoadingPage } from "../ui/Safeguards";
import {
  fetchListing,
  fetchSizes,
  type Kind,
  type Listing,
  remove,
  restore,
  type Sizes,
  type StoredTable,
} from "./api";
import { type Actions, GameCard, PageCard, TableCard } from "./cards";
import { ErasingSheet } from "./ErasingSheet";
import { FileDrop } from "./FileDrop";
import { type Asking, LobbySheet } from "./sheets";

/** More tables than this are behind a button, so that they do not push the games off the page. */
const TABLES_SHOWN = 4;

interface News {
  readonly text: string;
  readonly isProblem?: boolean;
  readonly undo?: () => void;
}

export function Lobby() {
  const [listing, setListing] = useState<Listing | null>(null);
  const [failure, setFailure] = useState<ServerError | null>(null);
  const [asking, setAsking] = useState<Asking | null>(null);
  const [news, setNews] = useState<News | null>(null);
  const [sizes, setSizes] = useState<Sizes | null>(null);
  const refresh = useCallback(() => {
    // The lobby is of use without them, and the listing reports a failure.
    fetchSizes().then(setSizes, () => setSizes(null));
    return fetchListing()
      .then(setListing)
      .then(() => setFailure(null), setFailure);
  }, []);
  useEffect(() => {
    refresh();
    // Games change in the Studio's tab, in an editor and at tables.
    const ended = new AbortController();
    window.addEventListener("focus", refresh, ended);
    window.addEventListener("pageshow", ({ persisted }) => persisted && refresh(), ended);
    return () => ended.abort();
  }, [refresh]);

  if (failure?.status === UNAUTHORIZED) {
    const text =
      "Open the link that the tuckbox command printed when it started, or when you last renewed it. To join a game, ask its host for an invitation.";
    return <Notice title="This lobby is private" text={text} />;
  }
  if (!listing && failure) return <Notice title="The lobby could not be opened" text={failure.message} offersReload />;
  if (!listing) return <LoadingPage text="Opening the lobby…" />;

  const attempt = (work: Promise<unknown>) =>
    work.then(refresh, (error: ServerError) => setNews({ text: error.message, isProblem: true }));
  const putAway = (kind: Kind, id: string, text: string) =>
    attempt(
      remove(kind, id).then((deleted) =>
        setNews({ text, undo: () => attempt(restore(kind, deleted).then(() => setNews(null))) }),
      ),
    );
  const actions: Actions = { ask: setAsking, attempt, putAway };
  const { games, examples, deleted, pages } = listing;
  const tables = listing.tables.filter(({ isBlind }) => !isBlind);
  const freeUpSpace = () => setAsking({ to: "erase", id: "" });
  const showAdded = (id: string, toPlay: boolean) =>
    refresh().then(() => (toPlay ? setAsking({ to: "play", id }) : setNews({ text: "It is among your games now." })));

  return (
    <div className="lobby">
      <header className="lobby-top">
        <div className="lobby-width">
          <div className="lobby-words">
            <Brand />
            <h1>What shall we play?</h1>
            <p>Start a table and send its link to your players, or build a game of your own.</p>
            <Button className="button primary large" onPress={() => setAsking({ to: "make", id: "" })}>
              <Plus size={18} aria-hidden />
              New game
            </Button>
          </div>
          <FileDrop onAdded={showAdded} />
        </div>
      </header>
      <main className="lobby-width">
        {sizes?.isFull && (
          <p className="problem" role="alert">
            <b>The disk is full, so no move can be saved.</b> Make room on it. With 10 MB free, you can delete a table
            and{" "}
            <Button className="link" onPress={freeUpSpace}>
              free up space
            </Button>
            .
          </p>
        )}
        <TableShelf
          title="Carry on"
          note="Every move is saved, and the links still work."
          tables={tables.filter(({ hasEnded }) => !hasEnded)}
          sizes={sizes}
          actions={actions}
        />
        {pages.length > 0 && (
          <Shelf title="Published" note="Testers start their own tables, whenever tuckbox is running.">
            {pages.map((page) => (
              <PageCard key={page.key} page={page} actions={actions} />
            ))}
          </Shelf>
        )}
        {games.length > 0 && (
          <Shelf title="Your games" note="Each is a folder of plain files.">
            {games.map((game) => (
              <GameCard key={game.id} game={game} size={sizes?.games[game.id]} actions={actions} />
            ))}
          </Shelf>
        )}
        <TableShelf
          title="Ended"
          note="Their results are in the report. Open one for its replay, or to play again."
          tables={tables.filter(({ hasEnded }) => hasEnded)}
          sizes={sizes}
          actions={actions}
        />
        <TableShelf
          title="Blind playtests"
          note="Testers started these from a published page. They see you arrive if you open one."
          tables={listing.tables.filter(({ isBlind }) => isBlind)}
          sizes={sizes}
          actions={actions}
        />
        <Shelf title="Examples" note="Play one, or make a copy to change.">
          {examples.map((game) => (
            <GameCard key={game.id} game={game} size={sizes?.games[game.id]} actions={actions} isExample />
          ))}
        </Shelf>
        <footer className="row">
          {deleted.length > 0 && (
            <Button className="button" onPress={() => setAsking({ to: "restore", id: "" })}>
              <ArchiveRestore size={16} aria-hidden />
              Deleted ({deleted.length})
            </Button>
          )}
          <Button className="button" onPress={() => setAsking({ to: "links", id: "" })}>
            <KeyRound size={16} aria-hidden />
            Links…
          </Button>
          <Button className="button" onPress={freeUpSpace}>
            <HardDrive size={16} aria-hidden />
            Free up space…
          </Button>
          {sizes && <small className="soft">Tables and histories take {inUnits(sizes.total)} in all.</small>}
        </footer>
      </main>
      {asking?.to === "erase" ? (
        <ErasingSheet
          id={asking.id}
          title={deleted.find(({ id }) => id === asking.id)?.title}
          onErased={(text) => {
            setAsking(null);
            setNews({ text });
            refresh();
          }}
          onClose={() => setAsking(asking.id ? { to: "restore", id: "" } : null)}
        />
      ) : (
        asking && (
          <LobbySheet
            asking={asking}
            listing={listing}
            sizes={sizes}
            ask={setAsking}
            refresh={refresh}
            onClose={() => setAsking(null)}
          />
        )
      )}
      {news && (
        <div className="lobby-news" role={news.isProblem ? "alert" : "status"}>
          <span className={news.isProblem ? "problem" : undefined}>{news.text}</span>
          {news.undo && (
            <Button className="button" onPress={news.undo}>
              Undo
            </Button>
          )}
          <Button className="button" onPress={() => setNews(null)}>
            Dismiss
          </Button>
        </div>
      )}
    </div>
  );
}

interface TableShelfProps {
  title: string;
  note: string;
  tables: readonly StoredTable[];
  sizes: Sizes | null;
  actions: Actions;
}

function TableShelf({ title, note, tables, sizes, actions }: TableShelfProps) {
  const [isWhole, setWhole] = useState(false);
  if (!tables.length) return null;
  const more = tables.length > TABLES_SHOWN && (
    <Button className="button" onPress={() => setWhole(!isWhole)}>
      {isWhole ? "Show fewer" : `Show all ${tables.length}`}
    </Button>
  );
  return (
    <Shelf title={title} note={note} more={more}>
      {(isWhole ? tables : tables.slice(0, TABLES_SHOWN)).map((table) => (
        <TableCard key={table.id} table={table} size={sizes?.tables[table.id]} actions={actions} />
      ))}
    </Shelf>
  );
}

function Shelf({
  title,
  note,
  more,
  children,
}: {
  title: string;
  note: string;
  more?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className="shelf" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <p className="soft">{note}</p>
        {more}
      </header>
      <ul>{children}</ul>
    </section>
  );
}
