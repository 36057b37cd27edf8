import { X } from "lucide-react";
import { Chooser, requireEnding, useFiles } from "../../../editor/inspector/controls/files";
import { Fault } from "../../../editor/inspector/controls/inspecting";
import { IconButton } from "../../../ui/controls";
import { asOptions, Part, Pick } from "../../../ui/inputs";
import type { Folder } from "../../model/tabs";
import { applyFont, FONTS, withoutFont } from "../model/addingFiles";
import type { Editor } from "../model/useEditor";

export function FontSettings({ editor, folder }: { editor: Editor; folder: Folder }) {
  const { fonts = [] } = editor.design;
  const unused = folder.fonts.filter((path) => !fonts.includes(path));
  const { zone, receive, fault } = useFiles(async (files) => {
    for (const file of files) {
      const path = await folder.upload(requireEnding(file, FONTS));
      applyFont(editor.current(), path, []);
    }
  });
  return (
    <Part title="Fonts">
      <small className="soft">Any region can use one. They also draw the characters that the bundled fonts lack.</small>
      {fonts.map((path) => (
        <div className="row font-line" key={path}>
          <span className="clipped">{path}</span>
          <IconButton icon={X} label={`Remove ${path}`} onPress={() => editor.edit(withoutFont(editor.design, path))} />
        </div>
      ))}
      {unused.length > 0 && (
        <Pick<string>
          label="Add a font"
          value=""
          options={[["", "Add one from the game’s folder…"], ...asOptions(unused)]}
          onChange={(path) => applyFont(editor, path, [])}
        />
      )}
      <div className="font-upload" {...zone}>
        <Chooser label="Drop or choose fonts" endings={FONTS} takesMany onChoose={receive} />
        <Fault message={fault} />
      </div>
    </Part>
  );
}
