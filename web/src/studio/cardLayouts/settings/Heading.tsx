import { Copy, Trash2 } from "lucide-react";
import { IconButton } from "../../../ui/controls";

interface Props {
  /** As in "template". */
  what: string;
  name: string;
  onDuplicate?: () => void;
  onDelete: () => void;
}

/** At the top of the settings of whatever is selected. */
export function Heading({ what, name, onDuplicate, onDelete }: Props) {
  return (
    <header className="settings-heading">
      <div className="person">
        <span className="eyebrow">{what}</span>
        <h2 className="clipped">{name}</h2>
      </div>
      {onDuplicate && <IconButton icon={Copy} label={`Duplicate this ${what}`} onPress={onDuplicate} />}
      <IconButton icon={Trash2} label={`Delete this ${what}`} onPress={onDelete} />
    </header>
  );
}
