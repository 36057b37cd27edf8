import { useCallback, useEffect, useState } from "react";
import { Button } from "react-aria-components";
import type { ServerError } from "../connection/owner";
import { askTable } from "../connection/tableRoutes";
import { ProblemAlert, Sheet } from "../ui/controls";
import { CopyableLink } from "./CopyableLink";
import { LinkReach } from "./LinkReach";
import { RevokingSheet } from "./RevokingSheet";

/** The plain host's link, which is for handing to someone else. */
export function HostLinkSheet({ onClose }: { onClose: () => void }) {
  const [link, setLink] = useState("");
  const [failure, setFailure] = useState<ServerError | null>(null);
  const [isRenewing, setRenewing] = useState(false);
  const fetchLink = useCallback(
    async (method: "GET" | "POST") => setLink((await (await askTable("host-link", { method })).json()).link),
    [],
  );
  useEffect(() => {
    fetchLink("GET").catch(setFailure);
  }, [fetchLink]);
  if (isRenewing) {
    return (
      <RevokingSheet
        title="Renew the host's link?"
        text="The old link stops working, and whoever became a host by it becomes a guest. You stay a host, and everyone keeps their seat."
        confirm="Renew"
        revoke={() => fetchLink("POST")}
        onClose={() => setRenewing(false)}
      />
    );
  }
  return (
    <Sheet title="Let someone else host" onClose={onClose}>
      <p className="soft">
        Anyone with this link is a host here too, and can choose to see every hidden card. It reaches this table alone:
        they cannot change or download the game's files.
      </p>
      {link && <CopyableLink label="Host's link" link={link} />}
      {link && <LinkReach link={link} onMoved={() => fetchLink("GET").catch(setFailure)} />}
      {failure && <ProblemAlert>{failure.message}</ProblemAlert>}
      <Button className="button" onPress={() => setRenewing(true)}>
        Renew the host's link…
      </Button>
    </Sheet>
  );
}
