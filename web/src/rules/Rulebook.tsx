/** A game's rules, with their pictures and a way to search them. */

import { ChevronDown, ChevronUp } from "lucide-react";
import { lazy, type ReactNode, Suspense, useDeferredValue, useEffect, useRef, useState } from "react";
import { Button } from "react-aria-components";
import { IconButton, Sheet } from "../ui/controls";
import { SCROLLS_BY_KEY } from "../ui/scrolling";
import type { RulesTextProps } from "./RulesText";

function PlainText({ text }: RulesTextProps) {
  return <p className="unformatted">{text}</p>;
}

// The Markdown parser is large, and most visits never need it. With the connection down, the rules still show.
const RulesText = lazy(() => import("./RulesText").catch(() => ({ default: PlainText })));

/** A click enlarges it. With no address, its words stand for it. */
export function RulesPicture({ address, words }: { address: string | undefined; words: string }) {
  const [isLarge, setLarge] = useState(false);
  if (!address) return words && <span className="soft">[{words}]</span>;
  return (
    <>
      <Button className="rules-picture" aria-label={`Enlarge ${words || "the picture"}`} onPress={() => setLarge(true)}>
        <img src={address} alt={words} loading="lazy" />
      </Button>
      {isLarge && (
        <Sheet title={words || "A picture from the rules"} wide onClose={() => setLarge(false)}>
          <img className="enlarged-rules" src={address} alt={words} />
        </Sheet>
      )}
    </>
  );
}

export function Rulebook({ children, ...props }: Omit<RulesTextProps, "sought"> & { children?: ReactNode }) {
  const [typed, setTyped] = useState("");
  const sought = useDeferredValue(typed);
  const [steps, setSteps] = useState(0);
  const [count, setCount] = useState(0);
  const article = useRef<HTMLElement>(null);
  const current = count && ((steps % count) + count) % count;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the marks are drawn from these.
  useEffect(() => {
    const marks = [...(article.current?.querySelectorAll("mark") ?? [])];
    const shown = marks.filter(({ dataset }) => Number(dataset.match) === current);
    setCount(new Set(marks.map(({ dataset }) => dataset.match)).size);
    for (const mark of marks) mark.classList.toggle("current", shown.includes(mark));
    shown[0]?.scrollIntoView({ block: "center" });
  }, [sought, current, props.text]);
  return (
    <>
      <search className="row rules-search">
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search the rules"
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setSteps(0);
          }}
          onKeyDown={({ key, shiftKey }) => key === "Enter" && setSteps(steps + (shiftKey ? -1 : 1))}
        />
        <small className="soft" role="status">
          {sought.trim() && (count ? `${current + 1} of ${count}` : "Not found")}
        </small>
        {count > 1 && <IconButton icon={ChevronUp} label="Previous match" onPress={() => setSteps(steps - 1)} />}
        {count > 1 && <IconButton icon={ChevronDown} label="Next match" onPress={() => setSteps(steps + 1)} />}
      </search>
      <article ref={article} className="panel-body rules" {...SCROLLS_BY_KEY}>
        {children}
        <Suspense>
          <RulesText {...props} sought={sought} />
        </Suspense>
      </article>
    </>
  );
}
