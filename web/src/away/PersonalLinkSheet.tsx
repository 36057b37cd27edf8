/** The link that brings this player's own seat to another device. */

import { useCallback, useEffect, useState } from "react";
import { Button, Switch } from "react-aria-components";
import { HAND_ONLY } from "../connection/credentials";
import type { ServerError } from "../connection/owner";
import { askTable } from "../connection/tableRoutes";
import { CopyableLink } from "../sharing/CopyableLink";
import { LinkReach } from "../sharing/LinkReach";
import { QrCode } from "../sharing/QrCode";
import { RevokingSheet } from "../sharing/RevokingSheet";
import { ProblemAlert, Sheet } from "../ui/controls";

export function PersonalLinkSheet({ hasHand, onClose }: { hasHand: boolean; onClose: () => void }) {
  const [made, setMade] = useState("");
  const [failure, setFailure] = useState<ServerError | null>(null);
  const [isWithdrawing, setWithdrawing] = useState(false);
  const [isForTheHand, setForTheHand] = useState(false);
  const fetchLink = useCallback(() => {
    askTable("personal-link").then(async (reply) => setMade((await reply.json()).link), setFailure);
  }, []);
  useEffect(fetchLink, [fetchLink]);
  const link = isForTheHand ? made.replace("#", `${HAND_ONLY}#`) : made;
  if (isWithdrawing) {
    return (
      <RevokingSheet
        title="Withdraw your personal link?"
        text="Every device that came by it loses your seat at once. The one that you first joined on keeps it."
        confirm="Withdraw"
        revoke={() => askTable("personal-link", { method: "DELETE" })}
        onDone={onClose}
        onClose={() => setWithdrawing(false)}
      />
    );
  }
  return (
    <Sheet title="Your seat on another device" onClose={onClose}>
      <p className="soft">Whoever opens this link plays as you and sees your cards, so keep it to yourself.</p>
      <ProblemAlert>{failure?.message}</ProblemAlert>
      {link && (
        <>
          <CopyableLink label="Your personal link" link={link} />
          {hasHand && (
            <Switch className="switch" isSelected={isForTheHand} onChange={setForTheHand}>
              <span className="person">Show just my hand there</span>
              <span className="track" />
            </Switch>
          )}
          <LinkReach link={link} onMoved={fetchLink} />
          <QrCode text={link} />
          <div className="row answers">
            <Button className="button" onPress={() => setWithdrawing(true)}>
              Withdraw…
            </Button>
          </div>
        </>
      )}
    </Sheet>
  );
}
