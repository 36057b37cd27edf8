import { useState } from "react";
import { Button } from "react-aria-components";
import { useField } from "../../platform/observable";
import { CopyableLink } from "../../sharing/CopyableLink";
import { HostLinkSheet } from "../../sharing/HostLinkSheet";
import { LinkReach } from "../../sharing/LinkReach";
import { QrCode } from "../../sharing/QrCode";
import type { Stage } from "../../table/stage/stage";
import { Sheet } from "../../ui/controls";

export function askToRenewInvitation({ overlays }: Stage): void {
  const text = "The old link lets nobody else in. Those who have joined already keep their place.";
  overlays.update({
    confirmation: { title: "Renew the invitation?", text, confirm: "Renew", command: { do: "renewLink" } },
  });
}

export function InviteSheet({ stage }: { stage: Stage }) {
  const sheet = useField(stage.overlays, "sheet");
  const { invite } = useField(stage.client, "roster");
  return sheet === "invite" && invite ? <Inviting stage={stage} link={new URL(invite, location.href).href} /> : null;
}

function Inviting({ stage, link }: { stage: Stage; link: string }) {
  const { locked } = useField(stage.client, "roster");
  const [isForAHost, setForAHost] = useState(false);
  const close = () => stage.overlays.update({ sheet: null });
  if (isForAHost) return <HostLinkSheet onClose={close} />;
  return (
    <Sheet title="Invite players" onClose={close}>
      <p className="soft">Anyone with this link can sit down or watch. They need no account.</p>
      <CopyableLink label="Invitation link" link={link} />
      {locked && <p className="callout">The table is locked, so nobody new can come in. Unlock it under People.</p>}
      <LinkReach link={link} />
      <QrCode text={link} />
      <div className="row answers">
        <Button className="button" onPress={() => askToRenewInvitation(stage)}>
          Renew…
        </Button>
        <Button className="button" onPress={() => setForAHost(true)}>
          Let someone else host…
        </Button>
      </div>
    </Sheet>
  );
}
