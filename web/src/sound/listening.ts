import type { TableClient } from "../connection/tableClient";
import { preferences } from "../platform/preferences";
import { type Cue, cueOfChat, cueOfPatch } from "./cues";
import { Speaker } from "./speaker";

/** For the life of the page, sounds what happens at a table while the player has sound on. */
export function soundTheTable(client: TableClient): void {
  const speaker = new Speaker();
  let isOn = preferences.state.sound;
  const play = (cue: Cue | undefined) => cue && speaker.play(cue);
  // A browser with no sound device stays silent, which needs no word.
  const wake = (cue?: Cue) =>
    speaker.wake().then(
      () => play(cue),
      () => undefined,
    );

  for (const press of ["pointerup", "keydown"]) window.addEventListener(press, () => isOn && wake(), { capture: true });
  preferences.subscribe(() => {
    if (isOn === preferences.state.sound) return;
    isOn = preferences.state.sound;
    if (isOn) wake("put");
    else speaker.close();
  });

  // The patch after a welcome is the whole table as it stands, and no news.
  let isCatchingUp = true;
  client.heard.subscribe((message) => {
    if (message.type === "welcome") isCatchingUp = true;
    if (message.type !== "patch") return;
    if (isOn && !isCatchingUp) play(cueOfPatch(message, client.state.picture.welcome.seat));
    isCatchingUp = false;
  });
  client.said.subscribe((line) => play(cueOfChat(line, client.state.roster, client.state.picture.welcome.person)));
}
