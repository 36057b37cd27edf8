import { ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, useState } from "react";
import { CardImage } from "../../cards/CardImage";
import type { Look } from "../../cards/look";
import type { Progress } from "../../connection/jobs";
import { inProse } from "../../connection/owner";
import { IconButton, ProblemAlert } from "../../ui/controls";
import { ProgressLine } from "../../ui/ProgressLine";
import { type ComparisonPage, fetchComparison } from "./revisions";

const CARD_PIXELS = 230;
const LINES_AT_FIRST = 8;

/** `from` is the earlier. Another pair of revisions needs another `key`. */
export function Comparison({ from, to }: { from: number; to: number }) {
  const [{ page, search }, setAsked] = useState({ page: 0, search: "" });
  const [shown, setShown] = useState<ComparisonPage | null>(null);
  const [failure, setFailure] = useState("");
  const [progress, setProgress] = useState<Progress>({ activity: "Comparing", done: 0, total: 0 });
  useEffect(() => {
    const ended = new AbortController();
    const query = new URLSearchParams({ from: `${from}`, to: `${to}`, page: `${page}`, search });
    fetchComparison(query, setProgress, ended.signal).then(
      (answer) => {
        setShown(answer);
        setFailure("");
      },
      (error: Error) => ended.signal.aborted || setFailure(inProse(error.message)),
    );
    return () => ended.abort();
  }, [from, to, page, search]);
  const [isSearched, setSearched] = useState(false);
  if (!shown) return failure ? <ProblemAlert>{failure}</ProblemAlert> : <ProgressLine progress={progress} />;

  const { lines, total, pages, pairs } = shown;
  const turn = (by: number) => setAsked({ page: page + by, search });
  const find = (search: string) => {
    setSearched(true);
    setAsked({ page: 0, search });
  };
  return (
    <>
      <ProblemAlert>{failure}</ProblemAlert>
      {lines.length > 0 && <OtherChanges lines={lines} />}
      {total > 0 || isSearched ? (
        <section aria-label="Changed cards">
          <header className="row">
            <h3>Changed cards ({total.toLocaleString("en")})</h3>
            {(pages > 1 || isSearched) && (
              <>
                <input
                  type="search"
                  aria-label="Find a changed card"
                  placeholder="A card, set or field"
                  value={search}
                  onChange={({ target }) => find(target.value)}
                />
                <IconButton icon={ChevronLeft} label="Previous page" isDisabled={!page} onPress={() => turn(-1)} />
                <span>
                  Page {page + 1} of {Math.max(pages, 1)}
                </span>
                <IconButton
                  icon={ChevronRight}
                  label="Next page"
                  isDisabled={page + 1 >= pages}
                  onPress={() => turn(1)}
                />
              </>
            )}
          </header>
          <ul className="changed-cards">
            {pairs.map(({ component, name, words, before, after }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: cards can share a name, and a page keeps its order
              <li key={`${index} ${name}`} aria-label={name}>
                <div className="card-pair">
                  <Sides revision={from} looks={before} />
                  <Sides revision={to} looks={after} />
                </div>
                <p>
                  <b>{name}</b> <small className="soft">{component}</small>
                  <br />
                  {words}
                </p>
              </li>
            ))}
          </ul>
        </section>
      ) : (
        <p className="soft">
          {lines.length ? "No card differs." : "They look and play the same. Only how the files are written differs."}
        </p>
      )}
    </>
  );
}

function OtherChanges({ lines }: { lines: readonly string[] }) {
  const [isWhole, setWhole] = useState(false);
  const distinct = [...new Set(lines)];
  return (
    <section aria-label="Changed settings">
      <h3>Changed settings</h3>
      <ul className="changed-settings">
        {distinct.slice(0, isWhole ? undefined : LINES_AT_FIRST).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {distinct.length > LINES_AT_FIRST && (
        <button type="button" className="button" onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Show fewer" : `Show all ${distinct.length}`}
        </button>
      )}
    </section>
  );
}

function Sides({ revision, looks }: { revision: number; looks: readonly Look[] }) {
  return (
    <figure>
      <figcaption className="eyebrow">Revision {revision}</figcaption>
      {looks.map((look) => (
        <CardImage key={String(look.seen)} side={look} size={sizeFor(look)} />
      ))}
      {!looks.length && <span className="absent soft">Not in the game</span>}
    </figure>
  );
}

/** A card that lies on its side must fit the width of an upright one. */
const sizeFor = ({ face: { width, height } }: Look): number =>
  Math.min(CARD_PIXELS, (0.72 * CARD_PIXELS * Math.max(width, height)) / width);
