/** The owner renews their own link, or a link of a table. */

import { useState } from "react";
import { ask, keepOwnersKey } from "../connection/owner";
import { CopyableLink } from "../sharing/CopyableLink";
import { RevokingSheet } from "../sharing/RevokingSheet";
import { Sheet } from "../ui/controls";
import { post, type StoredTable } from "./api";

interface Props {
  refresh: () => Promise<void>;
  onClose: () => void;
}

export function RenewingOwnersLink({ refresh, onClose }: Props) {
  const [link, setLink] = useState("");
  const renew = async () => {
    const renewed = new URL((await post<{ link: string }>("owner-link")).link, location.href);
    keepOwnersKey(renewed.hash.slice(1));
    setLink(renewed.href);
  };
  if (link) {
    return (
      <Sheet title="Your link is renewed" onClose={onClose}>
        <p className="soft">
          This browser has it already, and tuckbox prints it each time it starts. Keep it to yourself.
        </p>
        <CopyableLink label="Your link" link={link} />
      </Sheet>
    );
  }
  return (
    <RevokingSheet
      title="Renew your link?"
      text="The old link of this lobby stops working at once. So does every host's and editor's link and every published page, as anyone who had yours could have taken those. Invitations still work. Open a table from here to host it again."
      confirm="Renew"
      revoke={renew}
      onDone={refresh}
      onClose={onClose}
    />
  );
}

export function RenewingHostLink({ table, refresh, onClose }: Props & { table: StoredTable }) {
  return (
    <RevokingSheet
      title={`Renew the host's link to ${table.game}?`}
      text="The old link stops working at once, and every host at this table becomes a guest. Open the table from here to host it again. The new link is then under Invite."
      confirm="Renew"
      revoke={() => post(`tables/${table.id}/host-link`).then(refresh)}
      onClose={onClose}
    />
  );
}

export function RenewingInvitation({ table, onClose }: Props & { table: StoredTable }) {
  return (
    <RevokingSheet
      title={`Renew the invitation to ${table.game}?`}
      text="The old link lets nobody else in. Those who have joined already keep their place, and the host finds the new link under Invite."
      confirm="Renew"
      revoke={() => post(`tables/${table.id}/invitation`)}
      onClose={onClose}
    />
  );
}

export function WithdrawingPersonalLinks({ table, onClose }: Props & { table: StoredTable }) {
  return (
    <RevokingSheet
      title={`Withdraw the personal links to ${table.game}?`}
      text="Every device that came by one loses its seat at once. Players keep their place on the device that they first joined on."
      confirm="Withdraw"
      revoke={() => ask(`/api/tables/${table.id}/personal-links`, { method: "DELETE" })}
      onClose={onClose}
    />
  );
}
