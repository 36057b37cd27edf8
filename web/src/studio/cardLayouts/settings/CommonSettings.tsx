import { Plus, Swords, X } from "lucide-react";
import { useState } from "react";
import { Button } from "react-aria-components";
import { unusedName } from "../../../editor/gameFile/names";
import { IconLibrary } from "../../../editor/inspector/controls/IconLibrary";
import { IconButton } from "../../../ui/controls";
import { KeyInput, Line, NumberInput, Part } from "../../../ui/inputs";
import type { Folder } from "../../model/tabs";
import { PictureInput } from "../inputs/PictureInput";
import { withIcon } from "../model/design";
import type { Editor } from "../model/useEditor";
import { FontSettings } from "./FontSettings";
import { KeywordSettings } from "./KeywordSettings";

const USUAL_ROUNDING = 8;

/** What holds for every template. */
export function CommonSettings({ editor, folder }: { editor: Editor; folder: Folder }) {
  const { design, edit, revise } = editor;
  const [isChoosing, setChoosing] = useState(false);
  const addIcon = (path: string) => editor.current().edit(withIcon(editor.current().design, path)[0]);
  const icons = Object.entries(design.icons ?? {});
  const names = icons.map(([name]) => name);
  const setIcons = (next: [string, string][], gesture = "") =>
    edit({ ...design, icons: next.length ? Object.fromEntries(next) : undefined }, { gesture });
  return (
    <>
      <header className="settings-heading">
        <h2>Every card</h2>
      </header>
      <Part title="Corners">
        <Line caption="Rounding">
          <NumberInput
            label="Corner rounding"
            unit="%"
            least={0}
            most={50}
            value={design.cornerRounding ?? USUAL_ROUNDING}
            onChange={(cornerRounding) => edit({ ...design, cornerRounding }, { gesture: "corners" })}
          />
        </Line>
        <small className="soft">Of the short edge. A set’s own rounding in game.yaml comes first.</small>
      </Part>
      <Part title="Icons">
        <small className="soft">{"Text draws one where its name is in braces, as in {coin}."}</small>
        {icons.map(([name, path], index) => {
          const called = `Icon ${index + 1}`;
          return (
            <div className="icon-line" key={called}>
              <KeyInput
                label={`${called} name`}
                value={name}
                taken={names}
                onChange={(to) => revise({ do: "rename", place: ["icons", name], name: to })}
              />
              <PictureInput
                label={`${called} picture`}
                hint="art/coin.svg"
                folder={folder}
                value={path}
                onChange={(to) => setIcons(icons.with(index, [name, to]), called)}
              />
              <IconButton
                icon={X}
                label={`Remove the icon ${name}`}
                onPress={() => revise({ do: "delete", place: ["icons", name] })}
              />
            </div>
          );
        })}
        <Button className="button quiet" onPress={() => setIcons([...icons, [unusedName("icon", names, ""), ""]])}>
          <Plus size={14} aria-hidden /> Add an icon
        </Button>
        <Button className="button quiet" onPress={() => setChoosing(true)}>
          <Swords size={14} aria-hidden /> Choose from the library
        </Button>
        {isChoosing && <IconLibrary folder={folder} onPick={addIcon} onClose={() => setChoosing(false)} />}
      </Part>
      <KeywordSettings editor={editor} />
      <FontSettings editor={editor} folder={folder} />
    </>
  );
}
