import { ChartNoAxesColumnIncreasing } from "lucide-react";
import { isKeys } from "../../gameFile/form";
import { keysOf, listOf, wordsOf } from "../../gameFile/schema";
import type { Slot } from "../../gameFile/slot";
import { useInspecting } from "../controls/inspecting";

const HELP =
  "Turns this step into one deal for each space, each a card more than the last, with only the top card face up.";

/** The deal of most solitaires, which would otherwise take a step made by hand for each column. */
export function Staircase({ steps, step }: { steps: Slot; step: Slot }) {
  const deal = keysOf(step.get("deal"));
  const { offers } = useInspecting();
  const names = wordsOf(step.down(["deal", "to"]).get("name")).flatMap(
    (chosen) => offers.spaces.find(({ name }) => name === chosen)?.names ?? chosen,
  );
  const first = deal.count ?? 1;
  if (names.length < 2 || typeof first !== "number") return null;
  const split = () => {
    const { players, variant, if: condition, to } = deal;
    const limits = Object.entries({ players, variant, if: condition }).filter(([, each]) => each !== undefined);
    const only = (name: string) => (isKeys(to) ? { ...to, name } : name);
    const deals = names.map((name, index) => ({
      deal: { ...deal, to: only(name), count: first + index, faceUp: false },
    }));
    const flip = { space: to, count: 1, faceUp: true, ...Object.fromEntries(limits) };
    steps.change((old) => listOf(old).toSpliced(Number(step.key), 1, ...deals, { flip }));
  };
  return (
    <button type="button" className="button quiet" data-label="A staircase" data-help={HELP} onClick={split}>
      <ChartNoAxesColumnIncreasing size={15} aria-hidden />
      Deal {first}, {first + 1}, {first + 2}… as in solitaire
    </button>
  );
}
