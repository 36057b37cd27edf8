import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { Button } from "react-aria-components";
import { encode } from "uqr";
import { useField } from "../observable";
import type { Stage } from "../table/stage";
import { Sheet } from "./controls";

const isLoopback = (link: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(link).hostname);

export function InviteSheet({ stage: { client, overlays } }: { stage: Stage }) {
  const sheet = useField(overlays, "sheet");
  const { invite, locked } = useField(client, "roster");
  if (sheet !== "invite" || !invite) return null;
  const link = new URL(invite, location.href).href;
  return (
    <Sheet title="Invite players" onClose={() => overlays.update({ sheet: null })}>
      <p className="soft">Anyone with this link can sit down or watch. They need no account.</p>
      <CopyableLink key={link} link={link} />
      {locked && <p className="callout">The table is locked, so nobody new can come in. Unlock it under People.</p>}
      {isLoopback(link) && (
        <p className="callout">
          <b>This link works on this computer only.</b> To let in others on your network, start tuckbox with{" "}
          <code>--listen 0.0.0.0</code>. For friends far away, put it behind a tunnel or proxy and add{" "}
          <code>--public-url</code>.
        </p>
      )}
      <QrCode text={link} />
    </Sheet>
  );
}

function CopyableLink({ link }: { link: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // A page served over plain HTTP has no clipboard API.
      setCopied(document.execCommand("copy"));
    }
  };
  return (
    <div className="row">
      <input
        ref={input}
        aria-label="Invitation link"
        readOnly
        value={link}
        onFocus={(event) => event.target.select()}
      />
      <Button className="button primary" onPress={copy}>
        {copied ? <Check size={16} aria-hidden /> : <Copy size={16} aria-hidden />}
        {copied ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}

function QrCode({ text }: { text: string }) {
  const { size, data } = encode(text, { border: 3 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg className="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={path} shapeRendering="crispEdges" />
    </svg>
  );
}
