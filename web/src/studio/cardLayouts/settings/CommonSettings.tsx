import { Plus, X } from "lucide-react";
import { Button } from "react-aria-components";
import { unusedName } from "../../../editor/gameFile/names";
import { IconButton } from "../../../ui/controls";
import { KeyInput, Line, NumberInput, Part } from "../../../ui/inputs";
import type { Pictures } from "../../model/tabs";
import type { Editor } from "../model/useEditor";
import { PictureInput } from "./PictureInput";

const USUAL_ROUNDING = 8;

/** What holds for every template. */
export function CommonSettings({ editor: { design, edit, revise }, pictures }: { editor: Editor; pictures: Pictures }) {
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
                pictures={pictures}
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
      </Part>
    </>
  );
}
