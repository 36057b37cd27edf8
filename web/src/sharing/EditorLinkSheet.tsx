import { useCallback, useEffect, useState } from "react";
import { Button } from "react-aria-components";
import { ask, type ServerError } from "../connection/owner";
import { ProblemAlert, Sheet } from "../ui/controls";
import { CopyableLink } from "./CopyableLink";
import { LinkReach } from "./LinkReach";
import { RevokingSheet } from "./RevokingSheet";

const ENDS = "stops working at once, and so do the host's links of the tables that were started with it.";
const REVOKING = {
  POST: { title: "Renew the editor's link?", confirm: "Renew", text: `You get a new link. The old one ${ENDS}` },
  DELETE: { title: "Withdraw the editor's link?", confirm: "Withdraw", text: `The link ${ENDS}` },
};

interface RevokingProps {
  game: string;
  method: keyof typeof REVOKING;
  onClose: () => void;
}

export function RevokingEditorsLink({ game, method, onClose }: RevokingProps) {
  const revoke = () => ask(`/api/games/${game}/editor-link`, { method });
  return <RevokingSheet {...REVOKING[method]} revoke={revoke} onClose={onClose} />;
}

/** The owner makes, copies, renews and withdraws the editor's link of one game. */
export function EditorLinkSheet({ game, title, onClose }: { game: string; title: string; onClose: () => void }) {
  const [link, setLink] = useState<string | null>(null);
  const [failure, setFailure] = useState<ServerError | null>(null);
  const [revoking, setRevoking] = useState<keyof typeof REVOKING | null>(null);
  const fetchLink = useCallback(
    async (method: string) => setLink((await ask<{ link: string }>(`/api/games/${game}/editor-link`, { method })).link),
    [game],
  );
  useEffect(() => {
    fetchLink("GET").catch(setFailure);
  }, [fetchLink]);
  if (revoking) {
    const back = () =>
      fetchLink("GET")
        .catch(setFailure)
        .then(() => setRevoking(null));
    return <RevokingEditorsLink game={game} method={revoking} onClose={back} />;
  }
  return (
    <Sheet title={`Let someone edit ${title}`} onClose={onClose}>
      <p className="soft">
        Anyone with the editor's link can change this game in the Studio, export it, read its playtest report and start
        tables of it. It opens none of your other games or tables.
      </p>
      {failure && <ProblemAlert>{failure.message}</ProblemAlert>}
      {link === "" && (
        <Button className="button primary" onPress={() => fetchLink("POST").catch(setFailure)}>
          Make an editor's link
        </Button>
      )}
      {link && (
        <>
          <CopyableLink label="Editor's link" link={link} />
          <LinkReach link={link} onMoved={() => fetchLink("GET").catch(setFailure)} />
          <div className="row answers">
            <Button className="button" onPress={() => setRevoking("POST")}>
              Renew…
            </Button>
            <Button className="button" onPress={() => setRevoking("DELETE")}>
              Withdraw…
            </Button>
          </div>
        </>
      )}
    </Sheet>
  );
}
