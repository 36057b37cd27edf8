/** Says what erasing would take away, and asks before it does. */

import { useEffect, useState } from "react";
import { inUnits } from "../text/bytes";
import { FormSheet } from "../ui/FormSheet";
import { useAttempt } from "../ui/useAttempt";
import { type Foreseen, previewPurge, purge } from "./api";

interface Props {
  /** Of a deleted table, or empty for the whole store. */
  id: string;
  title: string | undefined;
  onErased: (news: string) => void;
  onClose: () => void;
}

export function ErasingSheet({ id, title, onErased, onClose }: Props) {
  const { busy, failure, attempt } = useAttempt();
  const [histories, setHistories] = useState(false);
  const [foreseen, setForeseen] = useState<Foreseen | null>(null);
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    setForeseen(null);
    previewPurge({ tables: id ? [id] : null, everyGame: !id, histories }).then(
      (answer) => isWanted && setForeseen(answer),
      ({ message }: Error) => isWanted && setProblem(message),
    );
    return () => {
      isWanted = false;
    };
  }, [id, histories]);
  const erase = async () => {
    // Only the tables that were shown, whatever has been deleted since.
    const { bytes } = await purge({ tables: foreseen?.tables ?? [], everyGame: !id, histories });
    onErased(`Erased for good: about ${inUnits(bytes)}.`);
  };
  const isNothing = foreseen?.consequences.length === 0;
  return (
    <FormSheet
      title={id ? `Erase the table of ${title ?? "this game"} for good?` : "Free up space?"}
      confirm={busy ? "Erasing…" : "Erase for good"}
      isDisabled={busy || !foreseen || (isNothing && !failure)}
      problem={failure?.message ?? problem}
      onSubmit={() => attempt(erase)}
      onClose={onClose}
    >
      <div className="erasing" role="status">
        {!foreseen && !problem && <p className="soft">Looking for what nothing uses…</p>}
        {isNothing && <p className="soft">There is nothing to erase. Delete a table first.</p>}
        {foreseen && !isNothing && (
          <>
            <ul>
              {foreseen.consequences.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
            <p>
              <b>This frees about {inUnits(foreseen.bytes)}, and cannot be undone.</b> No game's folder is touched.
            </p>
          </>
        )}
      </div>
      <label className="erasing-more">
        <input type="checkbox" checked={histories} onChange={({ target }) => setHistories(target.checked)} />
        Also erase a game's whole history, if it has no table left and no named revision
      </label>
    </FormSheet>
  );
}
