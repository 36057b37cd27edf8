import { RotateCw, SquareStack } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useField } from "../../platform/observable";
import { byName, isChosen, nameOfWay, type Offered, waysOf } from "../../table/stage/dropChoices";
import { type Carry, dropPreviewOf } from "../../table/stage/interaction";
import type { Stage } from "../../table/stage/stage";
import type { TouchDrag } from "../../table/stage/touch";
import { dragChoiceAt } from "../../table/stage/touch";

const REST_MS = 450;
const QUARTER_TURN = 90;

/** Stands in for Tab, F and E while a finger drags. Another finger taps a button, or the same one rests on it. */
export function DragChoices({ stage }: { stage: Stage }) {
  const drag = useField(stage.touch, "drag");
  return drag && <Choices stage={stage} drag={drag} />;
}

function offeredTo(carry: Carry | null): Offered | null {
  const choice = dropPreviewOf(carry)?.choice;
  const mayAttach = carry?.mayAttach ?? false;
  return mayAttach || (choice && choice.rows.length > 1) ? { choice, mayAttach } : null;
}

function Choices({ stage, drag }: { stage: Stage; drag: TouchDrag }) {
  const carry = useField(stage.interaction, "carry");
  // It outlasts the place that offered it, which a lone finger has to leave to get here.
  const lastOffered = useRef<Offered | null>(null);
  const [restedOn, setRestedOn] = useState<HTMLElement | null>(null);
  useEffect(() => setRestedOn(carry && dragChoiceAt(carry.pointer)), [carry]);
  useEffect(() => {
    const timer = setTimeout(() => restedOn?.click(), REST_MS);
    return () => clearTimeout(timer);
  }, [restedOn]);
  if (!carry) return null;
  if (!restedOn) lastOffered.current = offeredTo(carry) ?? lastOffered.current;
  const offered = lastOffered.current ?? { choice: undefined, mayAttach: false };
  return (
    <div
      className={lastOffered.current ? "drag-choices" : "drag-choices late"}
      role="toolbar"
      aria-label="How it lands"
    >
      <div className="ways">
        {waysOf(offered).map((way) => (
          <Choice
            key={Object.values(way).join()}
            chosen={isChosen(way, carry, offered)}
            run={() => drag.choose(byName(way, offered))}
          >
            {nameOfWay(way, offered)}
          </Choice>
        ))}
      </div>
      <p>{restedOn ? "Let go here to put it back" : "Tap with another finger, or rest this one here"}</p>
      {drag.mayFlip() && (
        <Choice run={() => drag.flip()}>
          <SquareStack size={16} aria-hidden /> Flip
        </Choice>
      )}
      <Choice run={() => drag.turnBy(QUARTER_TURN)}>
        <RotateCw size={16} aria-hidden /> Turn
      </Choice>
    </div>
  );
}

/** A second finger makes no click, so it acts as the finger comes down. A click with no pointer is a rest. */
function Choice({ chosen, run, children }: { chosen?: boolean; run: () => void; children: ReactNode }) {
  return (
    <button
      type="button"
      className="button"
      aria-pressed={chosen}
      onPointerDown={run}
      onClick={({ detail }) => detail === 0 && run()}
    >
      {children}
    </button>
  );
}
