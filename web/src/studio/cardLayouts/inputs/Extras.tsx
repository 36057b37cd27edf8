import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "react-aria-components";
import { IconButton } from "../../../ui/controls";

export interface Extra {
  readonly name: string;
  /** Nothing while it is not in use. */
  readonly controls: ReactNode;
  readonly add: () => void;
  readonly remove: () => void;
}

/** Settings that most regions do without. Each is only a small button until it is added. */
export function Extras({ extras }: { extras: readonly Extra[] }) {
  const unused = extras.filter(({ controls }) => !controls);
  return (
    <>
      {extras.map(
        ({ name, controls, remove }) =>
          controls && (
            <div key={name} className="extra">
              <header>
                <b>{name}</b>
                <IconButton icon={X} label={`Remove the ${name.toLowerCase()}`} onPress={remove} />
              </header>
              {controls}
            </div>
          ),
      )}
      {unused.length > 0 && (
        <div className="extras">
          {unused.map(({ name, add }) => (
            <Button key={name} aria-label={`Add ${name.toLowerCase()}`} onPress={add}>
              <Plus size={12} aria-hidden /> {name}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
