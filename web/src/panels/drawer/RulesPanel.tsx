import { lazy, Suspense } from "react";
import { useField } from "../../platform/observable";
import type { Stage } from "../../table/stage/stage";
import { VariantNote } from "../../ui/GameChoices";
import { SCROLLS_BY_KEY } from "../../ui/scrolling";

function PlainText({ text }: { text: string }) {
  return <p className="unformatted">{text}</p>;
}

// The Markdown parser is large, and most visits never need it. With the connection down, the rules still show.
const RulesText = lazy(() => import("./RulesText").catch(() => ({ default: PlainText })));

export function RulesPanel({ stage }: { stage: Stage }) {
  const { rules } = useField(stage.client, "picture").welcome;
  const { choices } = useField(stage.client, "roster");
  return (
    <article className="panel-body rules" {...SCROLLS_BY_KEY}>
      <VariantNote choices={choices} />
      <Suspense>
        <RulesText text={rules} />
      </Suspense>
    </article>
  );
}
