import { useState } from "react";
import { Input, Label, Radio, RadioGroup, TextArea, TextField } from "react-aria-components";
import { useField } from "../../platform/observable";
import { personAt, seatNumbers } from "../../protocol/roster";
import { MAX_OPTION, MAX_OPTIONS, MAX_QUESTION } from "../../protocol/wire.generated";
import type { Stage } from "../../table/stage/stage";
import { FormSheet } from "../../ui/FormSheet";

const ANSWERS = { yesNo: "Yes or no", players: "A player", own: "Your own" };
const REVEALED = { all: "Who chose what", tally: "Only the tally" };

export function VoteSheet({ stage }: { stage: Stage }) {
  return useField(stage.overlays, "sheet") === "vote" ? <Calling stage={stage} /> : null;
}

function faultIn(options: readonly string[]): string | undefined {
  if (options.length < 2) return "Give at least two answers, one on each line.";
  if (options.length > MAX_OPTIONS) return `A vote has at most ${MAX_OPTIONS} answers.`;
  if (options.some(({ length }) => length > MAX_OPTION)) return `An answer has at most ${MAX_OPTION} characters.`;
  const isRepeated = new Set(options.map((each) => each.toLowerCase())).size < options.length;
  return isRepeated ? "Two of the answers are the same." : undefined;
}

function Calling({ stage: { client, overlays } }: { stage: Stage }) {
  const [text, setText] = useState("");
  const [answers, setAnswers] = useState("yesNo");
  const [lines, setLines] = useState("");
  const [revealed, setRevealed] = useState("all");
  const [wasTried, setTried] = useState(false);
  const own = lines.split("\n").flatMap((line) => line.trim().replace(/\s+/g, " ") || []);
  const fault = answers === "own" ? faultIn(own) : undefined;
  const close = () => overlays.update({ sheet: null });
  const call = () => {
    if (fault) return setTried(true);
    // An empty seat would hold the vote up.
    const { roster } = client.state;
    const taken = seatNumbers(roster).filter((seat) => personAt(roster, seat));
    const options = answers === "own" ? own : answers === "yesNo" ? ["Yes", "No"] : [];
    close();
    client.act({
      do: "callVote",
      text,
      options,
      anonymous: revealed === "tally",
      seats: taken.length > 1 ? taken : [],
    });
  };
  return (
    <FormSheet
      title="Call a vote"
      confirm="Call the vote"
      isDisabled={!text.trim()}
      problem={wasTried ? fault : undefined}
      onSubmit={call}
      onClose={close}
    >
      <TextField className="field" value={text} onChange={setText} maxLength={MAX_QUESTION} autoFocus>
        <Label>Question</Label>
        <Input autoComplete="off" />
      </TextField>
      <Choices label="Answers" words={ANSWERS} value={answers} onChange={setAnswers} />
      {answers === "own" && (
        <TextField className="field" value={lines} onChange={setLines}>
          <Label>One answer on each line</Label>
          <TextArea rows={3} />
        </TextField>
      )}
      <Choices label="Once everyone has voted, show" words={REVEALED} value={revealed} onChange={setRevealed} />
    </FormSheet>
  );
}

interface ChoicesProps {
  label: string;
  words: Readonly<Record<string, string>>;
  value: string;
  onChange: (value: string) => void;
}

function Choices({ label, words, ...props }: ChoicesProps) {
  return (
    <RadioGroup className="field" {...props}>
      <Label>{label}</Label>
      <div className="choices">
        {Object.entries(words).map(([value, text]) => (
          <Radio key={value} className="choice" value={value}>
            {text}
          </Radio>
        ))}
      </div>
    </RadioGroup>
  );
}
