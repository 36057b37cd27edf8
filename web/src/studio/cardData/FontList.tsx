import { useRef } from "react";
import { Chooser, requireEnding, useFiles } from "../../editor/inspector/controls/files";
import { Fault } from "../../editor/inspector/controls/inspecting";
import type { PanelProps } from "./panel";
import { ChoiceSetting, Group, refusal, Words } from "./settings";

const FONTS = [".ttf", ".otf", ".woff"];

interface Props extends PanelProps {
  inFolder: readonly string[];
  upload: (file: File) => Promise<string>;
}

export function FontList({ schema: { fonts = [] }, objections, onChange, inFolder, upload }: Props) {
  const unused = inFolder.filter((path) => !fonts.includes(path));
  const latest = useRef(fonts);
  latest.current = fonts;
  const { zone, receive, fault } = useFiles(async (files) => {
    for (const file of files) {
      const path = await upload(requireEnding(file, FONTS));
      if (!latest.current.includes(path)) onChange("fonts", [...latest.current, path]);
    }
  });
  return (
    <Group
      title="Fonts"
      about="Latin, Greek and Cyrillic are built in. For other scripts, add a TTF, OTF or WOFF file."
    >
      <div {...refusal(objections, "fonts")}>
        <Words words={fonts} onChange={(left) => onChange("fonts", left)} />
      </div>
      {unused.length > 0 && (
        <ChoiceSetting
          label="Add a font"
          value=""
          placeholder="One from the game's folder"
          choices={unused}
          onChange={(path) => path && onChange("fonts", [...fonts, path])}
        />
      )}
      <div className="font-upload" {...zone}>
        <Chooser label="Drop or choose fonts" endings={FONTS} takesMany onChoose={receive} />
        <Fault message={fault} />
      </div>
    </Group>
  );
}
