/** The strip beside the canvas, which adds regions. */

import { ClipboardPaste, Image, Square, Swords, Type } from "lucide-react";
import { useState } from "react";
import { IconLibrary } from "../../../editor/inspector/controls/IconLibrary";
import { PictureShelf } from "../../../editor/inspector/controls/PictureShelf";
import type { Size } from "../../../geometry/pose";
import { IconButton } from "../../../ui/controls";
import type { Folder } from "../../model/tabs";
import { addPicture } from "../model/addingFiles";
import type { Card } from "../model/matching";
import { addRegions, addText, pasteRegions, type Side } from "../model/regionEdits";
import type { Editor } from "../model/useEditor";

const SHAPE = { name: "Shape", rect: [0.3, 0.4, 0.4, 0.2], background: "#52796f" } as const;

interface Props {
  editor: Editor;
  folder: Folder;
  card: Card;
  size: Size;
  side: Side;
}

export function Tools({ editor, folder, card, size, side }: Props) {
  const [Chooser, choose] = useState<typeof PictureShelf | null>(null);
  return (
    <div className="canvas-tools" role="toolbar" aria-label="Add to the template" aria-orientation="vertical">
      <IconButton icon={Type} label="Add text" onPress={() => addText(editor, card, side)} />
      <IconButton icon={Image} label="Add a picture" onPress={() => choose(() => PictureShelf)} />
      <IconButton icon={Swords} label="Add a game icon" onPress={() => choose(() => IconLibrary)} />
      <IconButton icon={Square} label="Add a shape" onPress={() => addRegions(editor, [SHAPE], side)} />
      <IconButton
        icon={ClipboardPaste}
        label="Paste regions"
        shortcut="Ctrl-V"
        onPress={() => pasteRegions(editor, side)}
      />
      {Chooser && (
        <Chooser
          folder={folder}
          onPick={(path) => addPicture(editor, folder, path, size, side)}
          onClose={() => choose(null)}
        />
      )}
    </div>
  );
}
