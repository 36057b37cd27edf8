/** The owner publishes a game's page, copies its link, updates it and withdraws it. */

import { useCallback, useEffect, useState } from "react";
import { Button, FileTrigger, Input, Label, TextArea, TextField } from "react-aria-components";
import { inProse, type ServerError } from "../connection/owner";
import { coverOf, fetchPage, type GameNow, type PublishedPage, publish, withdraw } from "../connection/publishing";
import { counted, playerRange } from "../text/counted";
import { when } from "../text/dates";
import { ProblemAlert, Sheet } from "../ui/controls";
import { FormSheet } from "../ui/FormSheet";
import { useAttempt } from "../ui/useAttempt";
import { CopyableLink } from "./CopyableLink";
import { LinkReach } from "./LinkReach";
import { RevokingSheet } from "./RevokingSheet";

const [LONGEST_BLURB, LONGEST_QUESTION] = [1000, 200];

export function WithdrawingPage({ page, onClose }: { page: PublishedPage; onClose: () => void }) {
  return (
    <RevokingSheet
      title={`Withdraw the page of ${page.title}?`}
      text="Its link starts no more tables, and publishing again gives a new one. Tables that have started go on, and their results stay in the report."
      confirm="Withdraw"
      revoke={() => withdraw(page.key)}
      onClose={onClose}
    />
  );
}

export function PublishSheet({ game, title, onClose }: { game: string; title: string; onClose: () => void }) {
  const [page, setPage] = useState<PublishedPage | null>();
  const [failure, setFailure] = useState<ServerError | null>(null);
  const [doing, setDoing] = useState<"update" | "withdraw" | null>(null);
  const [now, setNow] = useState<GameNow | null>(null);
  const refresh = useCallback(
    () =>
      fetchPage(game).then((found) => {
        setPage(found.page);
        setNow(found.now);
      }, setFailure),
    [game],
  );
  useEffect(() => {
    refresh();
  }, [refresh]);
  const show = (published: PublishedPage) => {
    setPage(published);
    setDoing(null);
  };
  if (page === undefined) {
    return (
      failure && (
        <Sheet title={`Publish ${title}`} onClose={onClose}>
          <ProblemAlert>{failure.message}</ProblemAlert>
        </Sheet>
      )
    );
  }
  if (!page || doing === "update")
    return <PageForm {...{ game, title, page, now }} onDone={show} onClose={page ? () => show(page) : onClose} />;
  if (doing === "withdraw") {
    const settled = () => fetchPage(game).then(({ page: left }) => (left ? show(left) : onClose()), onClose);
    return <WithdrawingPage page={page} onClose={settled} />;
  }
  return (
    <Sheet title={`${title} is published`} onClose={onClose}>
      <p className="soft">
        Anyone with this link can read the rules and start a table of their own, whenever tuckbox is running. What they
        leave arrives in your report.
      </p>
      <CopyableLink label="The page's link" link={page.link} />
      <LinkReach link={page.link} onMoved={refresh} />
      <p className="soft">
        It has revision {page.revision}, published {when(page.publishedAt)}. {counted(page.tables, "table")} so far.
      </p>
      {page.isBehind && (
        <p className="callout">The game has changed since. Testers get the changes when you update the page.</p>
      )}
      {page.isFull && <p className="callout problem">It is full. Delete and erase some of its tables to make room.</p>}
      <div className="row answers">
        <a className="button" href={`/p/${page.key}`} target="_blank" rel="noreferrer">
          Look at it
        </a>
        <Button className={page.isBehind ? "button primary" : "button"} onPress={() => setDoing("update")}>
          Update…
        </Button>
        <Button className="button" onPress={() => setDoing("withdraw")}>
          Withdraw…
        </Button>
      </div>
    </Sheet>
  );
}

function WhatTestersGet({ minPlayers, maxPlayers, hasRules, columns, warnings }: GameNow) {
  return (
    <section className="callout remarks" aria-label="Before you publish">
      <ul>
        <li>
          The page offers <b>{playerRange(minPlayers, maxPlayers)}</b>. That is set in the Studio, under Layout.
        </li>
        {!hasRules && (
          <li>
            <b>There are no rules</b> for testers to read. Write them in the Studio, under Rules.
          </li>
        )}
        {columns.length > 1 && (
          <li>
            Cards print <b>{columns.join(", ")}</b>. To keep one back, make it private under Card data, Fields.
          </li>
        )}
        {warnings.map((warning) => (
          <li key={warning}>{inProse(warning)}</li>
        ))}
      </ul>
    </section>
  );
}

interface PageFormProps {
  game: string;
  title: string;
  page: PublishedPage | null;
  now: GameNow | null;
  onDone: (page: PublishedPage) => void;
  onClose: () => void;
}

function PageForm({ game, title, page, now, onDone, onClose }: PageFormProps) {
  const { busy, failure, attempt } = useAttempt();
  const [blurb, setBlurb] = useState(page?.blurb ?? "");
  const [question, setQuestion] = useState(page?.question ?? "");
  const [chosen, choose] = useState<string | null>(null);
  const shown = chosen ?? (page?.hasOwnCover ? coverOf(page) : "");
  const read = (file: File | undefined) => {
    const reader = new FileReader();
    reader.onload = () => choose(String(reader.result));
    if (file) reader.readAsDataURL(file);
  };
  const cover = chosen === null ? null : (chosen.split(",")[1] ?? "");
  return (
    <FormSheet
      title={page ? `Update the page of ${title}` : `Publish ${title}`}
      confirm={busy ? "Publishing…" : page ? "Update" : "Publish"}
      isDisabled={busy}
      problem={failure?.message}
      onSubmit={() => attempt(() => publish(game, { blurb, question, cover }).then(onDone))}
      onClose={onClose}
    >
      <p className="soft">
        {page
          ? "New tables get the game as it is now. Those that have started stay as they are, and so does the link."
          : "The game gets a page with its rules, from which testers start tables without you. They get none of your files or reports."}
      </p>
      {now && <WhatTestersGet {...now} />}
      <TextField className="field" value={blurb} onChange={setBlurb} maxLength={LONGEST_BLURB} autoFocus>
        <Label>Blurb</Label>
        <TextArea rows={3} placeholder="What it is about, and how long it takes" />
      </TextField>
      <TextField className="field" value={question} onChange={setQuestion} maxLength={LONGEST_QUESTION}>
        <Label>What you want to learn</Label>
        <Input placeholder="Does the last round drag?" autoComplete="off" />
        <small className="soft">It is on the page, and the survey ends with it.</small>
      </TextField>
      <div className="row cover-choice">
        {shown ? (
          <img src={shown} alt="The cover" />
        ) : (
          <span className="soft">The cover is a picture of the game.</span>
        )}
        <FileTrigger acceptedFileTypes={["image/*"]} onSelect={(files) => read(files?.[0])}>
          <Button className="button">Choose a cover…</Button>
        </FileTrigger>
        {shown && (
          <Button className="button" onPress={() => choose("")}>
            Remove
          </Button>
        )}
      </div>
    </FormSheet>
  );
}
