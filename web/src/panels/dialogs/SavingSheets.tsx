/** What the designer can keep of a table. Both hold every hidden card, so the table is told. */

import { useState } from "react";
import { Button } from "react-aria-components";
import { askTable } from "../../connection/tableRoutes";
import { saveFile } from "../../platform/download";
import { useField } from "../../platform/observable";
import type { Stage } from "../../table/stage/stage";
import { Sheet } from "../../ui/controls";
import { FormSheet, NameField } from "../../ui/FormSheet";
import { useAttempt } from "../../ui/useAttempt";

const LONGEST_NAME = 60;
const NAME_TAKEN = 409;

interface Saved {
  readonly game: string;
  /** The game has only now become one of the owner's. */
  readonly isNew: boolean;
  readonly file: string;
}

export function SavingSheets({ stage: { overlays } }: { stage: Stage }) {
  const sheet = useField(overlays, "sheet");
  const close = () => overlays.update({ sheet: null });
  if (sheet === "configuration") return <Configuration onClose={close} />;
  return sheet === "archive" ? <Archive onClose={close} /> : null;
}

function Configuration({ onClose }: { onClose: () => void }) {
  const { busy, failure, attempt, forget } = useAttempt();
  const [name, setName] = useState("");
  const [saved, setSaved] = useState<Saved | null>(null);
  const replacing = failure?.status === NAME_TAKEN;
  const save = async () => {
    const query = new URLSearchParams(replacing ? { name, replace: "yes" } : { name });
    setSaved(await (await askTable(`configurations?${query}`)).json());
  };
  if (saved) {
    return (
      <Sheet title="Saved" onClose={onClose}>
        <p className="soft">
          {saved.isNew && `${saved.game} is now one of your games. `}
          To start a table from “{name.trim()}”, press Play on {saved.game} under Your games in the lobby.
        </p>
        <Button className="button primary" onPress={onClose} autoFocus>
          Done
        </Button>
      </Sheet>
    );
  }
  return (
    <FormSheet
      title="Save as a configuration"
      confirm={replacing ? "Replace it" : "Save"}
      isDisabled={busy || !name.trim()}
      problem={failure?.message}
      onSubmit={() => attempt(save)}
      onClose={onClose}
    >
      <p className="soft">
        New tables can then start just as this one stands. Hidden cards are saved too, so everyone here is told.
      </p>
      <NameField
        value={name}
        maxLength={LONGEST_NAME}
        onChange={(typed) => {
          setName(typed);
          forget();
        }}
      />
    </FormSheet>
  );
}

function Archive({ onClose }: { onClose: () => void }) {
  const { busy, failure, attempt } = useAttempt();
  return (
    <FormSheet
      title="Download an archive"
      confirm="Download"
      isDisabled={busy}
      problem={failure?.message}
      onSubmit={() => attempt(() => askTable("archive").then(saveFile).then(onClose))}
      onClose={onClose}
    >
      <p className="soft">
        One file with the game, its art, its configurations and this table as it stands. It shows every hidden card, so
        everyone here is told.
      </p>
    </FormSheet>
  );
}
