/** What this browser remembers of how its player likes the table. */

import { Observable } from "./observable";
import { browserMemory } from "./storage";

const AT_FIRST = { sound: false, minimap: true, notification: false };

export type Preference = keyof typeof AT_FIRST;

function remembered(name: Preference): boolean {
  const kept = browserMemory.get(name);
  return kept === null ? AT_FIRST[name] : kept === "on";
}

export const preferences = new Observable({
  sound: remembered("sound"),
  minimap: remembered("minimap"),
  notification: remembered("notification"),
});

export function prefer(name: Preference, isOn: boolean): void {
  browserMemory.set(name, isOn ? "on" : "off");
  preferences.update({ [name]: isOn });
}
