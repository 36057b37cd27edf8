import { ChevronRight } from "lucide-react";
import { type FormEvent, useEffect, useState } from "react";
import { Button, Form } from "react-aria-components";
import { type ServerError, UNAUTHORIZED } from "../connection/owner";
import { type Chosen, GameChoices } from "../panels/GameChoices";
import { Brand, Notice } from "../panels/Notice";
import { type Example, fetchListing, type Listing, openTable, type StoredTable } from "./api";
import { SpreadsheetDrop } from "./SpreadsheetDrop";

export function Lobby() {
  const [listing, setListing] = useState<Listing | null>(null);
  const [failure, setFailure] = useState<ServerError | null>(null);
  useEffect(() => {
    fetchListing().then(setListing, setFailure);
  }, []);

  if (failure?.status === UNAUTHORIZED) {
    const text =
      "Open the link that the tuckbox command printed when it started. To join a game, ask its host for an invitation.";
    return <Notice title="This lobby is private" text={text} />;
  }
  if (failure) return <Notice title="The lobby could not be opened" text={failure.message} offersReload />;
  if (!listing) return null;
  return (
    <main className="page">
      <div className="card-panel wide lobby">
        <header>
          <h1>What shall we play?</h1>
          <p className="soft">Start a table, then send its link to your players.</p>
        </header>
        <SpreadsheetDrop />
        {listing.tables.length > 0 && (
          <section>
            <h2 className="eyebrow">Carry on</h2>
            <ul className="listing">
              {listing.tables.map((table) => (
                <Resumable key={table.link} table={table} />
              ))}
            </ul>
          </section>
        )}
        <section>
          <h2 className="eyebrow">Examples</h2>
          <ul className="listing">
            {listing.examples.map((example) => (
              <Startable key={example.name} example={example} />
            ))}
          </ul>
        </section>
      </div>
      <Brand />
    </main>
  );
}

function Resumable({ table }: { table: StoredTable }) {
  const played = new Date(table.playedAt * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li>
      <a className="listed" href={table.link}>
        <span className="person">
          <b className="clipped">{table.game}</b>
          <small className="soft">
            {table.seats} {table.seats === 1 ? "seat" : "seats"} · {played}
          </small>
        </span>
        <ChevronRight size={18} aria-hidden />
      </a>
    </li>
  );
}

function Startable({ example: { name, title, minPlayers, maxPlayers, players, variants } }: { example: Example }) {
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const [chosen, setChosen] = useState<Chosen>({ players, variant: "" });
  const range = minPlayers === maxPlayers ? minPlayers : `${minPlayers} to ${maxPlayers}`;
  const start = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    setBusy(true);
    openTable({ example: name, players: String(chosen.players), variant: chosen.variant })
      .catch((error: ServerError) => setProblem(error.message))
      .finally(() => setBusy(false));
  };
  return (
    <li>
      <Form className="listed example" onSubmit={start}>
        <span className="person">
          <b className="clipped">{title}</b>
          <small className={problem ? "problem" : "soft"}>
            {problem || `${range} ${maxPlayers === 1 ? "player" : "players"}`}
          </small>
        </span>
        <GameChoices
          choices={{ minSeats: minPlayers, maxSeats: maxPlayers, variants }}
          chosen={chosen}
          onChange={setChosen}
        />
        <Button type="submit" className="button" aria-label={`Play ${title}`} isDisabled={busy}>
          Play
        </Button>
      </Form>
    </li>
  );
}
