import { ChevronDown } from "lucide-react";
import { Button, Menu, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import { fontFamilyOf } from "../../../cards/assets";
import { FONT_CHOICES } from "../../../cards/fonts.generated";
import { Chooser, theOneOf, useFiles } from "../../../editor/inspector/controls/files";
import { Fault } from "../../../editor/inspector/controls/inspecting";
import { Line } from "../../../ui/inputs";
import type { Folder } from "../../model/tabs";
import { applyFont, FONTS } from "../model/addingFiles";
import { changeRegions, selectedIndices } from "../model/regionEdits";
import type { Editor } from "../model/useEditor";

const bundled = (font: string) => FONT_CHOICES.find(({ name }) => name === font);
const nameOf = (font: string) => bundled(font)?.label ?? font.replace(/^.*\/|\.\w+$/g, "");
const styleOf = (font: string) => (bundled(font) ? { fontFamily: fontFamilyOf(font) } : {});

/** For the selected regions: a bundled typeface, one in the game's folder, or a new one. */
export function FontPicker({ editor, folder, value }: { editor: Editor; folder: Folder; value: string }) {
  const indices = selectedIndices(editor);
  const fonts = new Set([...FONT_CHOICES.map(({ name }) => name), ...(editor.design.fonts ?? []), ...folder.fonts]);
  const choose = (font: string) => (bundled(font) ? changeRegions(editor, { font }) : applyFont(editor, font, indices));
  const { zone, receive, fault } = useFiles(async (files) => {
    const path = await folder.upload(theOneOf(files, FONTS));
    applyFont(editor.current(), path, indices);
  });
  return (
    <div {...zone}>
      <Line caption="Font">
        <MenuTrigger>
          <Button className="button font-picker" aria-label={`Font: ${nameOf(value)}`}>
            <span className="clipped" style={styleOf(value)}>
              {nameOf(value)}
            </span>
            <ChevronDown size={14} aria-hidden />
          </Button>
          <Popover className="menu font-menu" placement="bottom start" offset={4}>
            <Menu aria-label="Fonts">
              {[...fonts].map((font) => (
                <MenuItem key={font} className="menu-item" style={styleOf(font)} onAction={() => choose(font)}>
                  {nameOf(font)}
                </MenuItem>
              ))}
            </Menu>
          </Popover>
        </MenuTrigger>
        <Chooser label="Choose a file for Font" endings={FONTS} onChoose={receive} />
      </Line>
      <Fault message={fault} />
    </div>
  );
}
