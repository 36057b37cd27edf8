/** The rules are written on the left, and shown on the right as players get them. */

import { FileText, ImagePlus } from "lucide-react";
import { useDeferredValue, useRef } from "react";
import { Button, FileTrigger } from "react-aria-components";
import { ask, inProse } from "../../connection/owner";
import { PICTURES, requireEnding, useFiles, usePicture } from "../../editor/inspector/controls/files";
import { useField } from "../../platform/observable";
import { Rulebook, RulesPicture } from "../../rules/Rulebook";
import { ProblemAlert } from "../../ui/controls";
import { addressOf, fetchFile } from "../model/api";
import type { Drafts } from "../model/drafts";
import "./writing.css";

const HINT = `# The name of the game

What the players are trying to do.

## Setting up

1. Each player takes **five** cards.

## On your turn

- One thing that you can do
- Another`;

/** As the server sends them. */
const withoutComments = (rules: string) => rules.replace(/<!(?=--)[\s\S]*?-->/g, (it) => it.replace(/[^\n]/g, ""));

const picture = (path: string) => fetchFile(`picture?${new URLSearchParams({ path })}`);

function FolderPicture({ pictures, written, words }: { pictures: readonly string[]; written: string; words: string }) {
  return <RulesPicture address={usePicture({ pictures, picture }, written)} words={words || written} />;
}

export function RulesTab({ drafts }: { drafts: Drafts }) {
  const [{ rules, pictures }, edits] = [useField(drafts, "files"), useField(drafts, "edits")];
  const text = edits.rules ? String(edits.rules.now ?? "") : rules;
  const box = useRef<HTMLTextAreaElement>(null);

  const markdownOf = async (file: File): Promise<string> => {
    if (
      PICTURES.some((ending) =>
        requireEnding(file, [...PICTURES, ".pdf"])
          .name.toLowerCase()
          .endsWith(ending),
      )
    )
      return `![${file.name.replace(/\.\w+$|[[\]\\]/g, "")}](<${await drafts.upload(file)}>)\n\n`;
    const route = addressOf(`/rulebook?${new URLSearchParams({ name: file.name })}`);
    const pages = await ask<string>(route, { method: "POST", body: file });
    await drafts.refresh();
    return pages;
  };
  const { zone, receive, fault } = useFiles(async (files) => {
    for (const file of files) {
      const [added, written] = [await markdownOf(file), box.current];
      if (!written) return;
      const before = written.value.slice(0, written.selectionEnd);
      const gap = before && !before.endsWith("\n\n") ? "\n\n" : "";
      written.setRangeText(gap + added, written.selectionEnd, written.selectionEnd, "end");
      drafts.change("rules", written.value);
    }
  });
  const shown = (written: string, words: string) => <FolderPicture {...{ pictures, written, words }} />;
  const isBusy = zone["data-files"] === "busy";
  return (
    <div className="rules-tab" {...zone}>
      <section aria-label="Writing">
        <div className="row">
          <FileTrigger acceptedFileTypes={PICTURES} allowsMultiple onSelect={(files) => receive([...(files ?? [])])}>
            <Button className="button" isDisabled={isBusy}>
              <ImagePlus size={16} aria-hidden /> Add a picture
            </Button>
          </FileTrigger>
          <FileTrigger acceptedFileTypes={[".pdf"]} onSelect={(files) => receive([...(files ?? [])])}>
            <Button className="button" isDisabled={isBusy}>
              <FileText size={16} aria-hidden /> Add a PDF's pages
            </Button>
          </FileTrigger>
          <small className="soft clipped" role="status">
            {isBusy ? "Reading the file…" : "# Heading · **bold** · *italic* · - list · <!-- just for you -->"}
          </small>
        </div>
        <ProblemAlert>{fault && inProse(fault)}</ProblemAlert>
        <textarea
          ref={box}
          aria-label="The rules, as Markdown"
          dir="auto"
          placeholder={HINT}
          value={text}
          onChange={({ target }) => drafts.change("rules", target.value)}
        />
      </section>
      <section aria-label="As players see them">
        <Rulebook text={useDeferredValue(withoutComments(text))} picture={shown}>
          {!text.trim() && (
            <p className="soft">
              Players read the rules at the table and on the game's published page. They can search them, and mark a
              passage as unclear.
            </p>
          )}
        </Rulebook>
      </section>
    </div>
  );
}
