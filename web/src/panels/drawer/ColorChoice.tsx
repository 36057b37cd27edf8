import { Button } from "react-aria-components";
import { useField } from "../../platform/observable";
import { personAt } from "../../protocol/roster";
import { seatColor } from "../../styles/tokens";
import type { Stage } from "../../table/stage/stage";
import "./colorChoice.css";

/** In the order that seats start with. */
const NAMES = [
  "coral",
  "blue",
  "violet",
  "green",
  "pink",
  "teal",
  "orange",
  "yellow",
  "indigo",
  "brown",
  "mint",
  "cream",
] as const;

/** The colour of the viewer's seat, and of its pieces. One that another player has is not offered. */
export function ColorChoice({ stage: { client } }: { stage: Stage }) {
  const roster = useField(client, "roster");
  const { seat, colors } = useField(client, "picture").welcome;
  const choices = NAMES.map((name, index) => ({
    name,
    color: seatColor(index + 1, []),
    seat: colors.indexOf(index + 1) + 1 || index + 1,
  }));
  return (
    <fieldset className="color-choice">
      <legend>Your colour: {choices.find((each) => each.seat === seat)?.name}</legend>
      {choices.map((each) => {
        const other = each.seat !== seat && personAt(roster, each.seat);
        return (
          <Button
            key={each.name}
            aria-label={other ? `${each.name}, which ${other.name} has` : each.name}
            aria-pressed={each.seat === seat}
            isDisabled={Boolean(other)}
            style={{ background: each.color }}
            onPress={() => client.act({ do: "chooseColor", color: each.name })}
          >
            {other ? each.seat : ""}
          </Button>
        );
      })}
    </fieldset>
  );
}
