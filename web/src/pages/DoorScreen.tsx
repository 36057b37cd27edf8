import { type FormEvent, useEffect, useState } from "react";
import { Button, Form, Input, Label, Radio, RadioGroup, TextField } from "react-aria-components";
import type { TableClient } from "../connection/tableClient";
import { useField } from "../platform/observable";
import { isTouchScreen } from "../platform/screens";
import { browserMemory } from "../platform/storage";
import { type Door, MAX_NAME } from "../protocol/wire.generated";
import { SeatDot } from "../ui/controls";
import { type Chosen, GameChoices, VariantNote } from "../ui/GameChoices";
import { Brand } from "../ui/Notice";

export function DoorScreen({ client, door }: { client: TableClient; door: Door }) {
  const [name, setName] = useState(() => browserMemory.get("name") ?? "");
  const [chosen, setChosen] = useState<number | null>(null);
  const [wanted, setWanted] = useState<Chosen | null>(null);
  const [problem, setProblem] = useState("");
  const interrupted = useField(client, "interrupted");
  const obstacle = useField(client, "obstacle");
  useEffect(() => client.refused.subscribe(({ reason }) => setProblem(reason)), [client]);

  const asItIs: Chosen = { players: door.seats.length, variant: door.choices.variant };
  // A blind playtest's leader has just chosen, on the game's page.
  const mayChoose = door.host && door.untouched && !door.isBlind;
  const game = (mayChoose && wanted) || asItIs;
  const takers = Array.from({ length: game.players }, (_, index) => door.seats[index] ?? null);
  const stillFree = chosen === 0 || (chosen !== null && takers[chosen - 1] === null);
  const seat = stillFree ? chosen : takers.indexOf(null) + 1;
  const enter = (event: FormEvent) => {
    event.preventDefault();
    browserMemory.set("name", name.trim());
    const isAsItIs = game.players === asItIs.players && game.variant === asItIs.variant;
    client.enter(name.trim(), seat, isAsItIs ? undefined : { do: "playAgain", ...game });
  };
  const seats = takers.map((taker, index) => ({ taker, number: index + 1 }));

  return (
    <main className="page">
      <Form className="card-panel" onSubmit={enter}>
        <header>
          <p className="eyebrow">{door.host ? "You are hosting" : "You are invited to play"}</p>
          <h1>{door.game}</h1>
        </header>
        {/* A phone's keyboard would cover the seats before they were seen. */}
        <TextField className="field" value={name} onChange={setName} maxLength={MAX_NAME} autoFocus={!isTouchScreen()}>
          <Label>Your name</Label>
          <Input autoComplete="nickname" autoCapitalize="words" autoCorrect="off" enterKeyHint="go" />
        </TextField>
        {mayChoose ? (
          <GameChoices choices={door.choices} chosen={game} onChange={setWanted} />
        ) : (
          <VariantNote choices={door.choices} />
        )}
        <RadioGroup className="field" value={String(seat)} onChange={(value) => setChosen(Number(value))}>
          <Label>Your seat</Label>
          <div className="choices two-across">
            {seats.map(({ taker, number }) => (
              <Radio key={number} className="choice" value={String(number)} isDisabled={taker !== null}>
                <SeatDot seat={number} />
                <span className="clipped">{taker ?? `Seat ${number}`}</span>
              </Radio>
            ))}
            <Radio className="choice whole-row" value="0">
              <SeatDot seat={0} />
              Just watch
            </Radio>
          </div>
        </RadioGroup>
        {(problem || interrupted) && (
          <p className="problem" role="alert">
            {interrupted ? obstacle || "Reconnecting…" : problem}
          </p>
        )}
        <Button type="submit" className="button primary large" isDisabled={!name.trim() || interrupted}>
          {seat ? "Sit down" : "Watch"}
        </Button>
        {door.isBlind && (
          <small className="soft">
            This is a playtest. The game's designer can see your name, moves, chat, notes and answers.
          </small>
        )}
      </Form>
      <Brand />
    </main>
  );
}
