import { Button } from "react-aria-components";
import { useField } from "../../platform/observable";
import { personAt } from "../../protocol/roster";
import type { Stage } from "../../table/stage/stage";
import "./colorChoice.css";

/** The colour of the viewer's seat, and of its pieces. One that another player has is not offered. */
export function ColorChoice({ stage: { client } }: { stage: Stage }) {
  const roster = useField(client, "roster");
  const { seat, colors } = useField(client, "picture").welcome;
  const choices = colors
    .map(([name, color], index) => ({ name, color, seat: index + 1 }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <fieldset className="color-choice">
      <legend>Your colour: {colors[seat - 1]?.[0]}</legend>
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
