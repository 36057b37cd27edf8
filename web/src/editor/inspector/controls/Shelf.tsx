import { type ReactNode, useState } from "react";
import { Button } from "react-aria-components";
import { namesMatching } from "./iconSet";
import "./shelf.css";

const AT_A_TIME = 96;

/** Where a chosen picture comes from, and where it goes. */
export interface ShelfProps {
  folder: {
    readonly pictures: readonly string[];
    readonly picture: (path: string) => Promise<Blob>;
    readonly upload: (file: File) => Promise<string>;
  };
  onPick: (path: string) => void;
  onClose: () => void;
}

interface Props {
  label: string;
  names: readonly string[];
  pictureOf: (name: string) => ReactNode;
  captionOf: (name: string) => string;
  onPick: (name: string) => void;
}

/** Pictures to search by name and pick from. */
export function Shelf({ label, names, pictureOf, captionOf, onPick }: Props) {
  const [{ search, most }, setView] = useState({ search: "", most: AT_A_TIME });
  const found = namesMatching(names, search);
  return (
    <>
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        // biome-ignore lint/a11y/noAutofocus: it is what the dialog is opened for.
        autoFocus
        value={search}
        onChange={({ target }) => setView({ search: target.value, most: AT_A_TIME })}
      />
      <div className="shelf">
        {found.slice(0, most).map((name) => (
          <button key={name} type="button" title={captionOf(name)} onClick={() => onPick(name)}>
            <span className="shelf-picture">{pictureOf(name)}</span>
            <span className="clipped">{captionOf(name)}</span>
          </button>
        ))}
        {found.length > most && (
          <Button className="button" onPress={() => setView({ search, most: most + 2 * AT_A_TIME })}>
            Show more of the {found.length.toLocaleString("en")}
          </Button>
        )}
        {!found.length && search && <p className="soft">None has “{search}” in its name.</p>}
      </div>
    </>
  );
}
