import { Plus, X } from "lucide-react";
import { Button } from "react-aria-components";
import { IconButton } from "../../../ui/controls";
import { ColourLine, Line, Part, useTyping } from "../../../ui/inputs";
import { DEFAULTS, type Keyword } from "../../model/schema";
import { changed } from "../model/design";
import type { Editor } from "../model/useEditor";
import { StyleButtons } from "./TextSettings";

export function KeywordSettings({ editor: { design, edit } }: { editor: Editor }) {
  const { keywords = [] } = design;
  const set = (next: readonly Keyword[], gesture = "") => edit({ ...design, keywords: next }, { gesture });
  return (
    <Part title="Keywords">
      <small className="soft">Words that are styled wherever a card’s text has them. Put commas between them.</small>
      {keywords.map((keyword, index) => {
        const name = `Keywords ${index + 1}`;
        const change = (changes: Partial<Keyword>, gesture = "") =>
          set(keywords.with(index, changed(keyword, changes, DEFAULTS.Keyword)), gesture && `${name} ${gesture}`);
        return (
          <div className="extra" key={name}>
            <div className="row">
              <Words label={name} words={keyword.words} onChange={(words) => change({ words }, "words")} />
              <IconButton
                icon={X}
                label={`Remove ${name.toLowerCase()}`}
                onPress={() => set(keywords.toSpliced(index, 1))}
              />
            </div>
            <Line caption="Style">
              <StyleButtons
                now={{ ...DEFAULTS.Keyword, ...keyword }}
                onChange={change}
                of={` for ${name.toLowerCase()}`}
              />
            </Line>
            <ColourLine
              label={`Colour for ${name.toLowerCase()}`}
              caption="Colour"
              hint="The text’s"
              value={keyword.color ?? null}
              onChange={(color) => change({ color }, "colour")}
            />
          </div>
        );
      })}
      <Button className="button quiet" onPress={() => set([...keywords, { words: ["Keyword"] }])}>
        <Plus size={14} aria-hidden /> Add keywords
      </Button>
    </Part>
  );
}

function Words({
  label,
  words,
  onChange,
}: {
  label: string;
  words: readonly string[];
  onChange: (words: string[]) => void;
}) {
  const written = words.join(", ");
  const { text, type, stop } = useTyping(written, written);
  return (
    <input
      aria-label={label}
      value={text}
      onChange={({ target }) => {
        const typed = target.value.split(",").flatMap((word) => word.trim() || []);
        type(target.value, typed.join(", ") || written);
        if (typed.length) onChange(typed);
      }}
      onBlur={stop}
    />
  );
}
