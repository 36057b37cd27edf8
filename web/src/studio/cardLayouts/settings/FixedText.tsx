import { Swords } from "lucide-react";
import { useRef, useState } from "react";
import { IconLibrary } from "../../../editor/inspector/controls/IconLibrary";
import { IconButton } from "../../../ui/controls";
import { FieldMenu } from "../inputs/FieldMenu";
import { withIcon } from "../model/design";
import { changeRegions } from "../model/regionEdits";
import type { PartProps } from "./regionParts";

/** A region's own words, into which fields and icons are put at the caret. */
export function FixedText({ editor, folder, card, now, change }: PartProps) {
  const caret = useRef<readonly [number, number] | null>(null);
  const [isChoosing, setChoosing] = useState(false);
  const text = now.bind.text ?? "";
  const withInserted = (words: string) => {
    const [start, end] = caret.current ?? [text.length, text.length];
    caret.current = [start + words.length, start + words.length];
    return { bind: { text: text.slice(0, start) + words + text.slice(end) } };
  };
  const addIcon = (path: string) => {
    const latest = editor.current();
    const [design, name] = withIcon(latest.design, path);
    changeRegions({ ...latest, design }, withInserted(`{${name}}`));
  };
  return (
    <div className="fixed-text">
      <textarea
        aria-label="Text"
        rows={3}
        placeholder="**bold**, *italic*, {icon}, {{Field}}"
        value={text}
        onChange={({ target }) => change({ bind: { text: target.value } }, "text")}
        onBlur={({ target }) => {
          caret.current = [target.selectionStart, target.selectionEnd];
        }}
      />
      <FieldMenu label="Text" card={card} onPick={(placeholder) => change(withInserted(placeholder))} />
      <IconButton icon={Swords} label="Put a game icon in Text" onPress={() => setChoosing(true)} />
      {isChoosing && <IconLibrary folder={folder} onPick={addIcon} onClose={() => setChoosing(false)} />}
    </div>
  );
}
