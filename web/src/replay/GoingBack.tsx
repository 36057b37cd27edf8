import { GitBranch, Rewind } from "lucide-react";
import { useState } from "react";
import { Button } from "react-aria-components";
import { askTable } from "../connection/tableRoutes";
import { useField } from "../platform/observable";
import { Sheet } from "../ui/controls";
import { FormSheet } from "../ui/FormSheet";
import { useAttempt } from "../ui/useAttempt";
import type { Replay } from "./replay";

const WAYS = {
  rewind: {
    title: "Rewind the table to here?",
    confirm: "Rewind",
    text: "The table goes back to this moment for everyone, with the game's current cards. Nothing is lost: all that happened since stays in the replay, and you can return to it the same way.",
  },
  branch: {
    title: "Branch a new table from here?",
    confirm: "Branch",
    text: "A new table starts from this moment, with its own link and the game's current cards. This one continues as it is. The new table holds every hidden card, so everyone here is told.",
  },
};

/** The host's two ways to play on from a past moment. */
interface Props {
  replay: Replay;
  mayBranch: boolean;
  onRewound: () => void;
}

export function GoingBack({ replay, mayBranch, onRewound }: Props) {
  const [way, setWay] = useState<keyof typeof WAYS | null>(null);
  const [link, setLink] = useState("");
  const { busy, failure, attempt, forget } = useAttempt();
  const timeline = useField(replay, "timeline");
  const ask = (wanted: keyof typeof WAYS) => {
    replay.pause();
    forget();
    setWay(wanted);
  };
  const go = async () => {
    const reply = await (await askTable(`${replay.route}/${way}`)).json();
    setWay(null);
    if (way === "branch") setLink(reply.link);
    else onRewound();
  };
  return (
    <div className="row">
      {mayBranch && (
        <Button className="button" onPress={() => ask("branch")}>
          <GitBranch size={15} aria-hidden /> Branch a new table from here
        </Button>
      )}
      <Button className="button" onPress={() => ask("rewind")}>
        <Rewind size={15} aria-hidden /> Rewind to here
      </Button>
      {way && (
        <FormSheet
          title={WAYS[way].title}
          confirm={WAYS[way].confirm}
          isDisabled={busy}
          problem={failure?.message}
          onSubmit={() => attempt(go)}
          onClose={() => setWay(null)}
        >
          <p className="soft">{WAYS[way].text}</p>
          {timeline?.hasEndedGames && (
            <p className="soft">
              If this moment is from a game that has ended, its players can already see every card of it in the replay.
              {way === "rewind" &&
                " Going back to before its ending takes its result out of the report, until it is ended again. A branch leaves the result as it is."}
            </p>
          )}
        </FormSheet>
      )}
      {link && (
        <Sheet title="The new table is ready" onClose={() => setLink("")}>
          <p className="soft">Nobody is at it yet. Take a seat, and invite the others from there.</p>
          <a className="button primary" href={link} target="_blank" rel="noreferrer">
            Open the new table
          </a>
        </Sheet>
      )}
    </div>
  );
}
