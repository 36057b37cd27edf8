import { MessageCircleQuestion } from "lucide-react";
import { useState } from "react";
import { Button } from "react-aria-components";
import { tableId } from "../../connection/tableRoutes";
import { useField } from "../../platform/observable";
import { UnclearPassageSheet } from "../../playtest/Notes";
import { Rulebook, RulesPicture } from "../../rules/Rulebook";
import type { Stage } from "../../table/stage/stage";
import { VariantNote } from "../../ui/GameChoices";

export function RulesPanel({ stage }: { stage: Stage }) {
  const { rules, rulesArt } = useField(stage.client, "picture").welcome;
  const { choices } = useField(stage.client, "roster");
  const [isPicking, setPicking] = useState(false);
  const [passage, setPassage] = useState("");
  const picture = (written: string, words: string) => {
    const token = rulesArt.find(([each]) => each === written)?.[1];
    return <RulesPicture address={token && `/t/${tableId()}/art/${token}`} words={words} />;
  };
  const pick = (words: string) => {
    setPassage(words.replace(/\s+/g, " ").trim() || "A picture");
    setPicking(false);
  };
  const mark = () => {
    const selection = getSelection();
    const isInRules = selection?.anchorNode?.parentElement?.closest(".rules");
    if (!isPicking && isInRules && String(selection).trim()) pick(String(selection));
    else setPicking(!isPicking);
  };
  return (
    <>
      <Rulebook text={rules} picture={picture} onPick={isPicking ? pick : undefined}>
        <VariantNote choices={choices} />
      </Rulebook>
      <div className="row panel-footer">
        {isPicking && <span role="status">Pick the passage above.</span>}
        <Button className="button" onPress={mark}>
          {!isPicking && <MessageCircleQuestion size={16} aria-hidden />}
          {isPicking ? "Cancel" : "Mark a passage as unclear"}
        </Button>
      </div>
      {passage && <UnclearPassageSheet stage={stage} passage={passage} onClose={() => setPassage("")} />}
    </>
  );
}
