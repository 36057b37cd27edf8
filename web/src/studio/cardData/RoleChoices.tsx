import type { Roles } from "../model/schema";
import { ROLE_NAMES } from "./fields";
import type { PanelProps } from "./panel";
import { ChoiceSetting, Group, refusal } from "./settings";

export function RoleChoices({
  schema: { roles = {} },
  sheet,
  keys,
  objections,
  onChange,
  saved,
}: PanelProps & { saved: Roles }) {
  return (
    <Group
      title="Roles"
      about="The field that names a card, sorts it into types, has its picture or number of copies, and tells it from all others."
    >
      <div className="role-choices" {...refusal(objections, "roles")}>
        {(Object.keys(ROLE_NAMES) as (keyof Roles)[]).map((part) => {
          const found = !saved[part] && sheet?.file.roles[part];
          return (
            <ChoiceSetting
              key={part}
              label={ROLE_NAMES[part]}
              value={roles[part]}
              placeholder={found ? `${found} (by its header)` : "Found by its header, if any"}
              choices={keys}
              onChange={(key) => onChange("roles", { ...roles, [part]: key })}
            />
          );
        })}
      </div>
    </Group>
  );
}
