import { Images, Swords } from "lucide-react";
import { useId, useRef, useState } from "react";
import { Chooser, PICTURES, theOneOf, useFiles } from "../../../editor/inspector/controls/files";
import { IconLibrary } from "../../../editor/inspector/controls/IconLibrary";
import { Fault } from "../../../editor/inspector/controls/inspecting";
import { PictureShelf } from "../../../editor/inspector/controls/PictureShelf";
import { IconButton } from "../../../ui/controls";
import type { Folder } from "../../model/tabs";
import type { Card } from "../model/matching";
import { FieldMenu } from "./FieldMenu";

interface Props {
  label: string;
  hint: string;
  value: string;
  folder: Folder;
  /** With one, the path can take its fields. */
  card?: Card;
  onChange: (path: string) => void;
}

/** The field stands in for the part of the path that is this card's cell, or else for the name of the file. */
export function withField(path: string, placeholder: string, cell: string): string {
  const [, stem = "", ending = ""] = path.match(/^(.*?)(\.\w+)?$/) ?? [];
  if (!path || PICTURES.some((each) => cell.toLowerCase().endsWith(each))) return placeholder;
  const at = cell ? stem.toLowerCase().lastIndexOf(cell.toLowerCase()) : -1;
  const [start, end] = at < 0 ? [stem.lastIndexOf("/") + 1, stem.length] : [at, at + cell.length];
  return stem.slice(0, start) + placeholder + stem.slice(end) + ending;
}

/** A path in the game's folder: typed, picked from its pictures or the library, or of one that is chosen or dropped. */
export function PictureInput({ label, hint, value, folder, card, onChange }: Props) {
  const id = useId();
  const [Shelf, open] = useState<typeof PictureShelf | null>(null);
  // An upload ends long after the render that started it, and must not undo what was done meanwhile.
  const latest = useRef(onChange);
  latest.current = onChange;
  const { zone, receive, fault } = useFiles(async (files) => {
    const path = await folder.upload(theOneOf(files, PICTURES));
    latest.current(path);
  });
  return (
    <div className="picture-input" {...zone}>
      <input aria-label={label} list={id} placeholder={hint} value={value} onChange={(e) => onChange(e.target.value)} />
      <datalist id={id}>
        {folder.pictures.map((path) => (
          <option key={path} value={path} />
        ))}
      </datalist>
      <IconButton icon={Images} label={`Browse for ${label}`} onPress={() => open(() => PictureShelf)} />
      <IconButton icon={Swords} label={`Choose a game icon for ${label}`} onPress={() => open(() => IconLibrary)} />
      <Chooser label={`Choose a file for ${label}`} endings={PICTURES} onChoose={receive} />
      {card && <FieldMenu label={label} card={card} onPick={(...field) => onChange(withField(value, ...field))} />}
      <Fault message={fault} />
      {Shelf && <Shelf folder={folder} onPick={(path) => latest.current(path)} onClose={() => open(null)} />}
    </div>
  );
}
