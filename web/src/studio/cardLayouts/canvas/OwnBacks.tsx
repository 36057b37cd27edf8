import { inProse } from "../../../connection/owner";
import { Tick } from "../../../ui/inputs";
import { useAttempt } from "../../../ui/useAttempt";
import type { CardSet, LayoutsProps } from "../../model/tabs";

/** The one setting of a component that designing its back depends on. */
export function OwnBacks({ set, onChange }: { set: CardSet; onChange: LayoutsProps["onOwnBacks"] }) {
  const { failure, attempt } = useAttempt();
  const meaning = set.ownBacks ? "Everyone can read them, even on top of a stack." : "Until then, all backs are alike.";
  return (
    <div className="canvas-column-bar own-backs">
      <Tick
        label="Backs show each piece’s fields"
        value={!!set.ownBacks}
        onChange={(ownBacks) => attempt(() => onChange(set.name, ownBacks))}
      />
      <small className={failure ? "problem" : "soft"}>
        {failure ? inProse(failure.message) : `${meaning} A change here is saved at once.`}
      </small>
    </div>
  );
}
