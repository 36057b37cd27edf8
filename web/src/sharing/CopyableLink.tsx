import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { Button } from "react-aria-components";

const isLoopback = (link: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(link).hostname);

export function CopyableLink({ label, link }: { label: string; link: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const copy = async () => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      // A page served over plain HTTP has no clipboard API.
      if (document.execCommand("copy")) setCopied(link);
    }
  };
  return (
    <div className="row">
      <input ref={input} aria-label={label} readOnly value={link} onFocus={(event) => event.target.select()} />
      <Button className="button primary" onPress={copy}>
        {copied === link ? <Check size={16} aria-hidden /> : <Copy size={16} aria-hidden />}
        {copied === link ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}

/** It warns of a link that will not work for the person it is sent to. */
export function LinkReach({ link }: { link: string }) {
  if (!isLoopback(link)) return null;
  return (
    <p className="callout">
      <b>This link works on this computer only.</b> To let in others on your network, start tuckbox with{" "}
      <code>--listen 0.0.0.0</code>. For friends far away, put it behind a tunnel or proxy and add{" "}
      <code>--public-url</code>.
    </p>
  );
}
