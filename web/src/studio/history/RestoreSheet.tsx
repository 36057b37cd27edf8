import { useState } from "react";
import { FormSheet } from "../../ui/FormSheet";
import { useAttempt } from "../../ui/useAttempt";
import { post } from "../model/api";

interface Copy {
  readonly id: string;
  readonly name: string;
  /** Where it is not as the revision was. */
  readonly notes: readonly string[];
}

export function RestoreSheet({ revision, onClose }: { revision: number; onClose: () => void }) {
  const { busy, failure, attempt } = useAttempt();
  const [copy, setCopy] = useState<Copy | null>(null);
  const restore = () => attempt(() => post<Copy>(`history/${revision}/copy`, {}).then(setCopy));
  return (
    <FormSheet
      title={`Restore revision ${revision} as a copy`}
      confirm={copy ? "Open the copy" : "Make the copy"}
      cancel={copy ? "Close" : "Cancel"}
      isDisabled={busy}
      problem={failure?.message}
      onSubmit={copy ? () => location.assign(`/studio/${copy.id}`) : restore}
      onClose={onClose}
    >
      {copy ? (
        <p role="status">
          <b>{copy.name}</b> is now among your games.
        </p>
      ) : (
        <p className="soft">
          The copy is a new game, with this revision's cards, pictures, table and rules. It is linked to no sheet. This
          game stays as it is, and keeps its history.
        </p>
      )}
      {copy && copy.notes.length > 0 && (
        <section className="callout remarks">
          <b>Where it differs from the revision</b>
          {[...new Set(copy.notes)].map((note) => (
            <p key={note}>{note}</p>
          ))}
        </section>
      )}
    </FormSheet>
  );
}
