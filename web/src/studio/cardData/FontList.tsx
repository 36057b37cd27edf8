import type { PanelProps } from "./panel";
import { ChoiceSetting, Group, refusal, Words } from "./settings";

export function FontList({
  schema: { fonts = [] },
  objections,
  onChange,
  inFolder,
}: PanelProps & { inFolder: readonly string[] }) {
  const unused = inFolder.filter((path) => !fonts.includes(path));
  return (
    <Group
      title="Fonts"
      about="Latin, Greek and Cyrillic are built in. For other scripts, put a TTF, OTF or WOFF file in the game's fonts/ folder, and add it here."
    >
      <div {...refusal(objections, "fonts")}>
        <Words words={fonts} onChange={(left) => onChange("fonts", left)} />
      </div>
      {unused.length > 0 && (
        <ChoiceSetting
          label="Add a font"
          value=""
          placeholder="Choose a file"
          choices={unused}
          onChange={(path) => path && onChange("fonts", [...fonts, path])}
        />
      )}
    </Group>
  );
}
