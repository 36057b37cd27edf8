/** A published game, from which a visitor starts a table of their own. */

import { Play } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "react-aria-components";
import { fetchWith, NOT_FOUND, type ServerError } from "../connection/owner";
import { coverOf } from "../connection/publishing";
import { browserMemory } from "../platform/storage";
import type { VariantView } from "../protocol/wire.generated";
import { Rulebook, RulesPicture } from "../rules/Rulebook";
import { playerRange } from "../text/counted";
import { ProblemAlert } from "../ui/controls";
import { type Chosen, GameChoices } from "../ui/GameChoices";
import { Brand, Notice } from "../ui/Notice";
import { LoadingPage } from "../ui/Safeguards";
import { useAttempt } from "../ui/useAttempt";
import "./published.css";

interface About {
  readonly title: string;
  readonly blurb: string;
  readonly question: string;
  readonly revision: number;
  readonly publishedAt: number;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly players: number;
  readonly variants: readonly VariantView[];
  readonly rules: string;
  /** The address of each picture as the rules have it. The server knows them by their places here. */
  readonly rulesArt: readonly string[];
  readonly isFull: boolean;
}

const pageKey = (): string => location.pathname.split("/")[2] ?? "";
const askPage = async (route: string, method = "GET") =>
  (await fetchWith("", `/p/${pageKey()}/${route}`, { method })).json();

export default function PublishedGamePage() {
  const [about, setAbout] = useState<About | null>(null);
  const [failure, setFailure] = useState<ServerError | null>(null);
  useEffect(() => {
    askPage("about").then((found: About) => {
      document.title = `${found.title} · Playtest`;
      setAbout(found);
    }, setFailure);
  }, []);
  if (failure?.status === NOT_FOUND) return <Notice title="This playtest is not open" text={failure.message} />;
  if (failure) return <Notice title="This page could not be opened" text={failure.message} offersReload />;
  return about ? <Published about={about} /> : <LoadingPage text="Opening the playtest…" />;
}

function Published({ about }: { about: About }) {
  const { title, blurb, question, minPlayers, maxPlayers, variants, rules, rulesArt, revision } = about;
  const { busy, failure, attempt } = useAttempt();
  const [chosen, setChosen] = useState<Chosen>({ players: about.players, variant: "" });
  const lastTable = browserMemory.get(`started:${pageKey()}`);
  const start = async () => {
    const query = new URLSearchParams({ players: String(chosen.players), variant: chosen.variant });
    const { link } = await askPage(`tables?${query}`, "POST");
    browserMemory.set(`started:${pageKey()}`, link);
    location.assign(link);
  };
  const picture = (written: string, words: string) => {
    const at = rulesArt.indexOf(written);
    return <RulesPicture address={at < 0 ? undefined : `/p/${pageKey()}/art/${revision}/${at}`} words={words} />;
  };
  return (
    <main className="page published">
      <section className="card-panel wide">
        <img className="cover" src={coverOf({ key: pageKey(), publishedAt: about.publishedAt })} alt="" />
        <div className="sheet">
          <header>
            <h1>{title}</h1>
            <p className="soft">A playtest · {playerRange(minPlayers, maxPlayers)}</p>
          </header>
          {blurb && <p className="blurb">{blurb}</p>}
          {question && (
            <p className="callout">
              <b>The designer wants to learn:</b> {question}
            </p>
          )}
          <GameChoices
            choices={{ minSeats: minPlayers, maxSeats: maxPlayers, variants }}
            chosen={chosen}
            onChange={setChosen}
          />
          <ProblemAlert>
            {failure?.message ?? (about.isFull && "This playtest is full. Tell its designer, who can make room.")}
          </ProblemAlert>
          <Button className="button primary large" isDisabled={about.isFull} onPress={() => attempt(start)}>
            <Play size={18} aria-hidden />
            {busy ? "Setting it up…" : "Start a table"}
          </Button>
          {lastTable && (
            <a className="button" href={lastTable}>
              Go back to your last table
            </a>
          )}
          <small className="soft">
            You get a link for your friends, and nobody needs an account. When you finish, choose End the game. The
            designer can see your names, moves, chat, notes and answers.
          </small>
        </div>
      </section>
      {rules && (
        <section className="card-panel wide rulebook" aria-label="Rules">
          <Rulebook text={rules} picture={picture} />
        </section>
      )}
      <Brand />
    </main>
  );
}
