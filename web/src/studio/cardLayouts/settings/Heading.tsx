import { Copy, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../../ui/controls";

interface Props {
  /** As in "template". */
  what: string;
  name: string;
  onDuplicate?: () => void;
  onDelete: () => void;
  children?: ReactNode;
}

/** At the top of the settings of whatever is selected. */
export function Heading({ what, name, onDuplicate, onDelete, children }: Props) {
  return (
    <header className="settings-heading">
      <div className="person">
        <span className="eyebrow">{what}</span>
        <h2 className="clipped">{name}</h2>
      </div>
      {children}
      {onDuplicate && <IconButton icon={Copy} label={`Duplicate this ${what}`} onPress={onDuplicate} />}
      <IconButton icon={Trash2} label={`Delete this ${what}`} onPress={onDelete} />
    </header>
  );
}
