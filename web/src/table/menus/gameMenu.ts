/** The toolbar's menu: what concerns the whole table rather than a piece on it. */

import { type Preference, prefer, preferences } from "../../platform/preferences";
import { mayAct, setsOnOffer } from "../../protocol/contents";
import { personAt, seatName, seatNumbers } from "../../protocol/roster";
import type { Command } from "../../protocol/wire.generated";
import type { Submenu } from "../stage/overlays";
import type { Stage } from "../stage/stage";
import { annotate, INKS, togglePen, toggleRuler } from "./annotating";
import { passingTheTurn } from "./chores";
import { type Candidate, commandEntry, submenu } from "./entries";
import { playtestEntries } from "./playtesting";

export function gameMenu(stage: Stage): Submenu {
  const { picture, overlays } = stage;
  const writing = {
    label: "Write on the table",
    run: () => annotate(stage, { with: "text", color: INKS.Contrasting }),
  };
  const mayBuild = picture.welcome.seat > 0 && setsOnOffer(picture).length > 0;
  const building = mayBuild && { label: "Build a deck…", run: () => overlays.update({ sheet: "deck" }) };
  const mayCallAVote = mayAct(picture) && stage.client.state.roster.seats.length > 1;
  const voting = mayCallAVote && { label: "Call a vote…", run: () => overlays.update({ sheet: "vote" }) };
  return submenu(
    "Game",
    mayAct(picture) ? [building, ...makingEntries(stage), writing] : [],
    [
      { label: "Open the box", run: () => overlays.update({ drawer: "box" }) },
      { label: "Open the trash", run: () => overlays.update({ drawer: "trash" }) },
    ],
    [{ label: "Ruler", shortcut: "I", run: () => toggleRuler(stage) }, turnMenu(stage), voting, ownViewMenu(stage)],
    playtestEntries(stage),
    picture.welcome.host ? hostEntries(stage) : [],
  );
}

export function makingEntries(stage: Stage): Candidate[] {
  return [
    { label: "Add a piece…", shortcut: "A", run: () => stage.overlays.update({ drawer: "add" }) },
    { label: "Draw on the table", shortcut: "D", run: () => togglePen(stage) },
  ];
}

function turnMenu(stage: Stage): Candidate {
  const { picture, roster } = stage.client.state;
  const passing = passingTheTurn(stage);
  const giveTo = (seat: number) =>
    seat !== picture.turn && commandEntry(stage, `Give it to ${seatName(roster, seat)}`, { do: "passTurn", seat });
  return (
    passing &&
    submenu(
      "Turn marker",
      [commandEntry(stage, picture.turn ? "Pass it on" : "Bring it out", passing, "T")],
      seatNumbers(roster).map(giveTo),
      [picture.turn > 0 && commandEntry(stage, "Put it away", { do: "passTurn", seat: 0 })],
    )
  );
}

function ownViewMenu({ overlays, picture }: Stage): Candidate {
  const switching = (name: Preference, whileOff: string, whileOn: string): Candidate => {
    const isOn = preferences.state[name];
    return { label: isOn ? whileOn : whileOff, run: () => prefer(name, !isOn) };
  };
  const notify = async () => {
    const isAllowed = "Notification" in window && (await Notification.requestPermission()) === "granted";
    const text = isAllowed
      ? "You will be notified of your turn while this tab is open."
      : "This browser allows no notifications here. The tab's title still says when it is your turn.";
    prefer("notification", isAllowed);
    overlays.update({ remark: { text } });
  };
  const { handOnly } = overlays.state;
  return submenu(
    "This device",
    [
      { label: "Use my seat on another device…", run: () => overlays.update({ sheet: "personalLink" }) },
      (handOnly || picture.welcome.seat > 0) && {
        label: handOnly ? "Show the table" : "Show just my hand",
        run: () => overlays.update({ handOnly: !handOnly }),
      },
    ],
    [
      preferences.state.notification
        ? { label: "Stop notifying me of my turn", run: () => prefer("notification", false) }
        : { label: "Notify me of my turn", run: notify },
      switching("sound", "Turn sound on", "Turn sound off"),
      switching("minimap", "Show the minimap when zoomed in", "Hide the minimap"),
    ],
  );
}

function hostEntries(stage: Stage): Candidate[] {
  const { seats, choices } = stage.client.state.roster;
  const { minSeats, maxSeats } = choices;
  const reachesFiles = stage.client.state.changes?.reachesFiles;
  return [
    seats.length < maxSeats && { label: "Add a seat", run: () => addSeat(stage) },
    seats.length > minSeats && { label: `Remove seat ${seats.length}`, run: () => removeLastSeat(stage) },
    { label: "Play again…", run: () => stage.overlays.update({ sheet: "playAgain" }) },
    reachesFiles && {
      label: "Save as a configuration…",
      run: () => stage.overlays.update({ sheet: "configuration" }),
    },
    reachesFiles && { label: "Download an archive…", run: () => stage.overlays.update({ sheet: "archive" }) },
  ];
}

export function addSeat({ client }: Stage): void {
  client.act({ do: "setSeats", count: client.state.roster.seats.length + 1 });
}

/** It asks first, as adding the seat again does not bring its hand back. */
export function removeLastSeat({ client, overlays }: Stage): void {
  const { roster } = client.state;
  const seat = roster.seats.length;
  const command: Command = { do: "setSeats", count: seat - 1 };
  const person = personAt(roster, seat);
  const loss = person
    ? `${person.name} sits there, and will lose the seat and its hand.`
    : "Its pieces are left on the table.";
  const text = `${loss} This cannot be undone, and nor can the moves before it.`;
  overlays.update({ confirmation: { title: `Remove seat ${seat}?`, text, confirm: "Remove", command } });
}
