/** Linking a set to a sheet on the web, and looking after the links that a game has. */

import { Link2 } from "lucide-react";
import { useState } from "react";
import { Button, Input, Label, TextField } from "react-aria-components";
import { ask, inProse, isEditor } from "../../connection/owner";
import { whereItGoes, withComponent } from "../../editor/gameFile/additions";
import type { GameDocument } from "../../editor/gameFile/form";
import { Offers } from "../../editor/gameFile/offers";
import { stem } from "../../editor/gameFile/pieces";
import { type Keys, keysOf } from "../../editor/gameFile/schema";
import { useField } from "../../platform/observable";
import { type Linked, type LinkedSheet, LinkedSheets } from "../../sharing/LinkedSheets";
import { ProblemAlert, Sheet } from "../../ui/controls";
import { useAttempt } from "../../ui/useAttempt";
import { gameId } from "../model/api";
import type { Drafts } from "../model/drafts";
import { editsOf } from "../model/sheet";

interface Copy {
  readonly sheet: string;
  readonly source: string;
  readonly worksheets: readonly string[];
}

/** They were said of the file that a set had before. */
const OF_THE_OLD_FILE = ["encoding", "separator", "headerRow", "worksheet"];

const route = (more = "") => `/api/games/${gameId()}/sheets${more}`;
const postLink = <Reply,>(more: string, link: string) =>
  ask<Reply>(route(more), { method: "POST", body: JSON.stringify({ link }) });

const without = (settings: unknown, keys: readonly string[]): Keys =>
  Object.fromEntries(Object.entries(keysOf(settings)).filter(([key]) => !keys.includes(key)));

function withSets(game: GameDocument, names: readonly string[], change: (settings: Keys) => Keys): GameDocument {
  const all = Object.entries(keysOf(game.components));
  const changed = all.map(([name, each]) => [name, names.includes(name) ? change(keysOf(each)) : each]);
  return { ...game, components: Object.fromEntries(changed) };
}

/** With no set named, each worksheet of cards becomes a new one. */
function linked(game: GameDocument, set: string, { sheet, source, worksheets }: Copy): GameDocument {
  if (set) {
    return withSets(game, [set], (old) => {
      const worksheet = worksheets.find((each) => each === old.worksheet);
      return { ...without(old, OF_THE_OLD_FILE), sheet, source, ...(worksheet && { worksheet }) };
    });
  }
  return (worksheets.length > 1 ? worksheets : [""]).reduce((sofar, worksheet) => {
    const component = { kind: "card", sheet, source, ...(worksheet && { worksheet }) };
    const where = whereItGoes(new Offers({ game: sofar, atTable: false, cards: {}, fields: [] }), component);
    return withComponent(sofar, worksheet || stem(sheet), component, where)[1];
  }, game);
}

export function Linking({ drafts }: { drafts: Drafts }) {
  const [isOpen, setOpen] = useState(false);
  const { game } = useField(drafts, "files");
  const hasLinks = Object.values(keysOf(game.components)).some((each) => keysOf(each).source);
  if (!hasLinks && isEditor()) return null;
  return (
    <>
      <Button className="button" onPress={() => setOpen(true)}>
        <Link2 size={15} aria-hidden />
        {hasLinks ? "Linked sheets" : "Link a sheet"}
      </Button>
      {isOpen && <LinkingSheet drafts={drafts} onClose={() => setOpen(false)} />}
    </>
  );
}

function LinkingSheet({ drafts, onClose }: { drafts: Drafts; onClose: () => void }) {
  const { game, version } = useField(drafts, "files");
  const [link, setLink] = useState("");
  const [set, chooseSet] = useState("");
  const { busy, failure, attempt } = useAttempt();
  const withSheets = Object.entries(keysOf(game.components)).flatMap(([name, each]) =>
    keysOf(each).sheet ? name : [],
  );

  const save = async (change: (game: GameDocument) => GameDocument) => {
    const [objection] = await drafts.saveAlone(change);
    if (objection) throw new Error(inProse(objection.message));
  };
  const add = async () => {
    const rows = drafts.state.sheets.get(set);
    if (rows && editsOf(rows)) throw new Error(`“${set}” has unsaved rows. Save or discard them first.`);
    const copy = await postLink<Copy>("/new", link);
    await save((now) => linked(now, set, copy));
    setLink("");
  };
  const unlink = ({ sets }: LinkedSheet) => save((now) => withSets(now, sets, (old) => without(old, ["source"])));

  return (
    <Sheet title="Linked sheets" holdsWork={link !== ""} onClose={onClose}>
      <LinkedSheets
        version={version}
        request={(init) => ask<Linked>(route(), init)}
        approve={(source) => postLink<Linked>("/approved", source)}
        onFetched={() => drafts.refresh()}
        actionsFor={(sheet) => (
          <Button className="button quiet" onPress={() => attempt(() => unlink(sheet))}>
            Unlink
          </Button>
        )}
      />
      {!isEditor() && (
        <form
          className="sheet"
          onSubmit={(event) => {
            event.preventDefault();
            if (link.trim()) attempt(add);
          }}
        >
          <TextField className="field" value={link} onChange={setLink}>
            <Label>Link to a sheet</Label>
            <Input inputMode="url" autoComplete="off" placeholder="Google Sheets, or a CSV file or workbook" />
          </TextField>
          <small className="soft">In Google Sheets, share it with “Anyone with the link” first.</small>
          <div className="row answers">
            <select aria-label="Use it for" value={set} onChange={({ target }) => chooseSet(target.value)}>
              <option value="">As new cards</option>
              {withSheets.map((name) => (
                <option key={name} value={name}>
                  In place of “{name}”
                </option>
              ))}
            </select>
            <button type="submit" className="button primary" aria-disabled={busy || !link.trim()}>
              {busy ? "Fetching…" : "Link and save"}
            </button>
          </div>
        </form>
      )}
      <ProblemAlert>{failure?.message}</ProblemAlert>
    </Sheet>
  );
}
