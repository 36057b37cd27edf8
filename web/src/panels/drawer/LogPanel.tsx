import { SendHorizontal } from "lucide-react";
import type { FormEvent, ReactNode } from "react";
import { useField } from "../../platform/observable";
import { MAX_CHAT } from "../../protocol/wire.generated";
import type { Stage } from "../../table/stage/stage";
import { IconButton, SeatDot } from "../../ui/controls";
import { SCROLLS_BY_KEY } from "../../ui/scrolling";
import { useKeptText } from "../../ui/useKeptText";

export function LogPanel({ stage: { client } }: { stage: Stage }) {
  const log = useField(client, "log");
  const chat = useField(client, "chat");
  const [draft, setDraft] = useKeptText("chat");
  const say = (event: FormEvent) => {
    event.preventDefault();
    const text = draft.trim();
    setDraft("");
    if (!text) return;
    client.attempt({ do: "say", text }).then((refusal) => {
      if (!refusal) return;
      client.refused.emit(refusal);
      setDraft((typedSince) => typedSince || text);
    });
  };
  return (
    <>
      <Lines label="Log" empty="Nothing has happened yet.">
        {log.map(({ serial, seat, text, notable }) => (
          <li key={serial} className={notable ? undefined : "soft"}>
            <SeatDot seat={seat} />
            <span>{text}</span>
          </li>
        ))}
      </Lines>
      <Lines label="Chat" empty="Nobody has said anything yet.">
        {chat.map(({ serial, seat, name, text }) => (
          <li key={serial}>
            <SeatDot seat={seat} />
            <span>
              <b>
                <bdi>{name}</bdi>
              </b>{" "}
              {text}
            </span>
          </li>
        ))}
      </Lines>
      <form className="row panel-footer" onSubmit={say}>
        <input
          aria-label="Message"
          placeholder="Say something"
          autoComplete="off"
          maxLength={MAX_CHAT}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <IconButton icon={SendHorizontal} label="Send" type="submit" />
      </form>
    </>
  );
}

function Lines({ label, empty, children }: { label: string; empty: string; children: ReactNode[] }) {
  return (
    <div className="lines" role="log" aria-label={label} {...SCROLLS_BY_KEY}>
      {children.length ? <ol>{children}</ol> : <p className="soft">{empty}</p>}
    </div>
  );
}
