import { Armchair, Globe, type LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "react-aria-components";
import { useField } from "../../platform/observable";
import type { Command } from "../../protocol/wire.generated";
import type { Stage } from "../../table/stage/stage";

/** What has become of this person's seat or of the invitation, and a request for a seat that awaits the host's answer. */
export function SeatBanners({ stage: { client } }: { stage: Stage }) {
  const { people, notice, inviteNews } = useField(client, "roster");
  const { person: me, host } = useField(client, "picture").welcome;
  const [newsRead, readNews] = useState("");
  const asker = people.find(({ id, wantsSeat }) => wantsSeat && (host || id === me));
  const button = (label: string, command: Command) => (
    <Button className="button" onPress={() => client.act(command)}>
      {label}
    </Button>
  );
  return (
    <>
      {notice && <Banner text={notice}>{button("OK", { do: "dismissNotice" })}</Banner>}
      {inviteNews && inviteNews !== newsRead && (
        <Banner text={inviteNews} icon={Globe}>
          <Button className="button" onPress={() => readNews(inviteNews)}>
            OK
          </Button>
        </Banner>
      )}
      {asker && host && (
        <Banner text={`${asker.name} asks for seat ${asker.wantsSeat}, and would see its hidden cards.`}>
          {button("Give the seat", { do: "assignSeat", seat: asker.wantsSeat, person: asker.id })}
          {button("Say no", { do: "dropSeatRequest", person: asker.id })}
        </Banner>
      )}
      {asker && !host && (
        <Banner text={`Seat ${asker.wantsSeat} may hold hidden cards, so the host has been asked.`}>
          {button("Never mind", { do: "dropSeatRequest", person: me })}
        </Banner>
      )}
    </>
  );
}

function Banner({ text, icon: Icon = Armchair, children }: { text: string; icon?: LucideIcon; children: ReactNode }) {
  return (
    <p className="toast tool">
      <Icon size={16} aria-hidden />
      <span>{text}</span>
      <span className="answers">{children}</span>
    </p>
  );
}
