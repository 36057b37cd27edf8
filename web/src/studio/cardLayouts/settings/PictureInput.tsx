import { useId, useRef } from "react";
import { Chooser, PICTURES, theOneOf, useFiles } from "../../../editor/inspector/controls/files";
import { Fault } from "../../../editor/inspector/controls/inspecting";
import type { Pictures } from "../../model/tabs";

interface Props {
  label: string;
  hint: string;
  value: string;
  pictures: Pictures;
  onChange: (path: string) => void;
}

/** A path in the game's folder: typed, picked from those under art/, or of a picture that is chosen or dropped. */
export function PictureInput({ label, hint, value, pictures, onChange }: Props) {
  const id = useId();
  // An upload ends long after the render that started it, and must not undo what was done meanwhile.
  const latest = useRef(onChange);
  latest.current = onChange;
  const { zone, receive, fault } = useFiles(async (files) => {
    const path = await pictures.upload(theOneOf(files, PICTURES));
    latest.current(path);
  });
  return (
    <div className="picture-input" {...zone}>
      <input aria-label={label} list={id} placeholder={hint} value={value} onChange={(e) => onChange(e.target.value)} />
      <datalist id={id}>
        {pictures.paths.map((path) => (
          <option key={path} value={path} />
        ))}
      </datalist>
      <Chooser label={`Choose a file for ${label}`} endings={PICTURES} onChoose={receive} />
      <Fault message={fault} />
    </div>
  );
}
