import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { Button } from "react-aria-components";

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
