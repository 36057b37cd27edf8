/** What the lobby asks before it plays, makes, renames or restores something. */

import { useState } from "react";
import { Button, Label, Radio, RadioGroup } from "react-aria-components";
import { inProse } from "../connection/owner";
import { EditorLinkSheet } from "../sharing/EditorLinkSheet";
import { ExportSheet } from "../sharing/ExportSheet";
import { PublishSheet, WithdrawingPage } from "../sharing/PublishSheet";
import { inUnits } from "../text/bytes";
import { counted } from "../text/counted";
import { when } from "../text/dates";
import { ProblemAlert, Sheet } from "../ui/controls";
import { FormSheet, NameField } from "../ui/FormSheet";
import { type Chosen, GameChoices } from "../ui/GameChoices";
import { useAttempt } from "../ui/useAttempt";
import {
  type Game,
  keepInReport,
  type Listing,
  makeGame,
  openTable,
  renameGame,
  restore,
  type Sizes,
  studioLink,
} from "./api";
import { LinksSheet } from "./LinksSheet";
import { Portrait } from "./Portrait";
import { RenewingHostLink } from "./RenewingSheets";
import { WebhookSheet } from "./WebhookSheet";

const LONGEST_NAME = 100;

export interface Asking {
  readonly to:
    | "play"
    | "make"
    | "rename"
    | "export"
    | "restore"
    | "erase"
    | "share"
    | "renewHostLink"
    | "publish"
    | "webhook"
    | "withdraw"
    | "links";
  /** Of the game or table concerned, or empty. */
  readonly id: string;
}

interface Props {
  listing: Listing;
  sizes: Sizes | null;
  ask: (asking: Asking) => void;
  refresh: () => Promise<void>;
  onClose: () => void;
}

export function LobbySheet({ asking: { to, id }, ...props }: Props & { asking: Asking }) {
  const game = [...props.listing.games, ...props.listing.examples].find((each) => each.id === id);
  if (to === "make") return <Making original={game} {...props} />;
  if (to === "restore") return <Restoring {...props} />;
  if (to === "links") return <LinksSheet {...props} />;
  const closeAndRefresh = () => props.refresh().then(props.onClose);
  const page = props.listing.pages.find(({ key }) => key === id);
  if (to === "withdraw") return page && <WithdrawingPage page={page} onClose={closeAndRefresh} />;
  const table = props.listing.tables.find((each) => each.id === id);
  if (to === "renewHostLink") return table && <RenewingHostLink table={table} {...props} />;
  if (!game) return null;
  if (to === "share") return <EditorLinkSheet game={id} title={game.title} onClose={closeAndRefresh} />;
  if (to === "publish") return <PublishSheet game={id} title={game.title} onClose={closeAndRefresh} />;
  if (to === "webhook") return <WebhookSheet game={game} onClose={closeAndRefresh} />;
  if (to === "export") return <ExportSheet game={id} title={game.title} onClose={props.onClose} />;
  return to === "play" ? <Playing game={game} {...props} /> : <Renaming game={game} {...props} />;
}

function Playing({ game, onClose }: Props & { game: Game }) {
  const { busy, failure, attempt } = useAttempt();
  const [file, setFile] = useState("");
  const [chosen, setChosen] = useState<Chosen>({ players: game.players, variant: "" });
  const saved = game.configurations.find((each) => each.file === file);
  const pick = (value: string) => {
    const next = game.configurations.find((each) => `=${each.file}` === value);
    setFile(next?.file ?? "");
    setChosen({ players: next?.players || game.players, variant: "" });
  };
  const options = { game: game.id, players: String(chosen.players), variant: chosen.variant, configuration: file };
  const remarks = [...(saved?.broken ?? []), ...(saved?.leftOut ?? [])].map(inProse);
  return (
    <FormSheet
      title={`Play ${game.title}`}
      confirm="Start the table"
      isDisabled={busy || Boolean(saved?.broken.length)}
      problem={failure?.message}
      onSubmit={() => attempt(() => openTable(options))}
      onClose={onClose}
    >
      {game.configurations.length > 0 && (
        <RadioGroup className="field" value={`=${file}`} onChange={pick}>
          <Label>Start from</Label>
          <div className="choices scrolled">
            <Radio className="choice described" value="=">
              The game's own setup
            </Radio>
            {game.configurations.map(({ file, name, players, variant, broken }) => (
              <Radio key={file} className="choice described" value={`=${file}`}>
                {name}
                <small className={broken.length ? "problem" : "soft"}>
                  {broken.length ? "Does not open" : `Saved with ${counted(players, "seat")}`}
                  {variant && ` · ${game.variants.find(({ key }) => key === variant)?.name}`}
                </small>
              </Radio>
            ))}
          </div>
        </RadioGroup>
      )}
      {remarks.length > 0 && (
        <section className="callout remarks" role="status">
          {!saved?.broken.length && <b>The game has changed since this was saved.</b>}
          <ul>
            {remarks.map((remark) => (
              <li key={remark}>{remark}</li>
            ))}
          </ul>
        </section>
      )}
      <GameChoices
        key={file}
        choices={{ minSeats: game.minPlayers, maxSeats: game.maxPlayers, variants: saved ? [] : game.variants }}
        chosen={chosen}
        onChange={setChosen}
      />
    </FormSheet>
  );
}

/** A new game goes straight to the Studio. A copy of one's own stays on the shelf, beside the original. */
function Making({ original, listing, refresh, onClose }: Props & { original: Game | undefined }) {
  const { busy, failure, attempt } = useAttempt();
  const isOwn = listing.games.some(({ id }) => id === original?.id);
  const [name, setName] = useState(original ? (isOwn ? `${original.title} copy` : `My ${original.title}`) : "");
  const [from, setFrom] = useState(original?.id ?? "");
  const make = async () => {
    const id = await makeGame(name, from);
    if (isOwn) await refresh().then(onClose);
    else location.assign(studioLink(id));
  };
  return (
    <FormSheet
      title={original ? `Copy ${original.title}` : "New game"}
      wide={!original}
      confirm={isOwn ? "Make the copy" : "Open in the Studio"}
      isDisabled={busy || !name.trim()}
      problem={failure?.message}
      onSubmit={() => attempt(make)}
      onClose={onClose}
    >
      <NameField value={name} onChange={setName} maxLength={LONGEST_NAME} />
      {!original && (
        <RadioGroup className="field" value={`=${from}`} onChange={(value) => setFrom(value.slice(1))}>
          <Label>Start from</Label>
          <div className="choices pictured">
            <Radio className="choice whole-row" value="=">
              An empty table
            </Radio>
            {listing.examples.map(({ id, title, version }) => (
              <Radio key={id} className="choice" value={`=${id}`}>
                <Portrait kind="games" id={id} version={version} />
                <span className="clipped">{title}</span>
              </Radio>
            ))}
          </div>
        </RadioGroup>
      )}
    </FormSheet>
  );
}

function Renaming({ game, refresh, onClose }: Props & { game: Game }) {
  const { busy, failure, attempt } = useAttempt();
  const [name, setName] = useState(game.title);
  return (
    <FormSheet
      title={`Rename ${game.title}`}
      confirm="Rename"
      isDisabled={busy || !name.trim()}
      problem={failure?.message}
      onSubmit={() => attempt(() => renameGame(game.id, name).then(refresh).then(onClose))}
      onClose={onClose}
    >
      <NameField value={name} onChange={setName} maxLength={LONGEST_NAME} />
      <small className="soft folder">Its folder stays {game.folder}</small>
    </FormSheet>
  );
}

function Restoring({ listing: { deleted }, sizes, ask, refresh, onClose }: Props) {
  const { busy, failure, attempt } = useAttempt();
  return (
    <Sheet title="Deleted" onClose={onClose}>
      <p className="soft">
        {deleted.length ? "These are kept until you want them back, or erase them." : "Nothing is left here."}
      </p>
      <ul className="choices scrolled">
        {deleted.map(({ kind, id, title, at, isLeftOut }) => (
          <li key={id} className="listed">
            <span className="person">
              <b className="clipped">{title}</b>
              <small className="soft">
                {kind === "games" ? "Game" : "Table"} · deleted {when(at)}
              </small>
              {kind === "tables" && sizes && <small className="soft">Takes {inUnits(sizes.tables[id] ?? 0)}</small>}
              {kind === "tables" && (
                <small className="soft">
                  {isLeftOut ? "Left out of the report." : "Counted in the report."}{" "}
                  <Button
                    className="link"
                    isDisabled={busy}
                    onPress={() => attempt(() => keepInReport(id, Boolean(isLeftOut)).then(refresh))}
                  >
                    {isLeftOut ? "Count it again" : "Leave it out"}
                  </Button>
                </small>
              )}
            </span>
            <Button
              className="button"
              aria-label={`Restore the ${kind === "games" ? "game" : "table of"} ${title}`}
              isDisabled={busy}
              onPress={() => attempt(() => restore(kind, id).then(refresh))}
            >
              Restore
            </Button>
            {kind === "tables" && (
              <Button
                className="button"
                aria-label={`Erase the table of ${title}`}
                isDisabled={busy}
                onPress={() => ask({ to: "erase", id })}
              >
                Erase…
              </Button>
            )}
          </li>
        ))}
      </ul>
      {failure && <ProblemAlert>{failure.message}</ProblemAlert>}
    </Sheet>
  );
}
