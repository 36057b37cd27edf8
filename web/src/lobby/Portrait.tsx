import { useEffect, useRef, useState } from "react";
import { fetchPortrait, type Kind } from "./api";

/** A game's or table's picture. It is asked for once it is nearly in view, and again when `version` changes. */
export function Portrait({ kind, id, version }: { kind: Kind; id: string; version: string | number }) {
  const frame = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState<{ address: string; felt: string } | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new version has a new picture at the same address.
  useEffect(() => {
    const ended = new AbortController();
    const watcher = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        watcher.disconnect();
        // Without its picture, a card is plain felt and works just the same.
        fetchPortrait(kind, id, ended.signal)
          .then(async (blob) => setShown({ felt: await cornerColor(blob), address: URL.createObjectURL(blob) }))
          .catch(() => {});
      },
      { rootMargin: "300px" },
    );
    if (frame.current) watcher.observe(frame.current);
    return () => {
      ended.abort();
      watcher.disconnect();
    };
  }, [kind, id, version]);
  useEffect(() => () => void (shown && URL.revokeObjectURL(shown.address)), [shown]);
  return (
    <div ref={frame} className="portrait" style={{ backgroundColor: shown?.felt }}>
      {shown && <img src={shown.address} alt="" />}
    </div>
  );
}

/** Tables come in every shape, so the felt is carried on to the edges of the frame. */
async function cornerColor(blob: Blob): Promise<string> {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen?.drawImage(await createImageBitmap(blob, 1, 1, 1, 1), 0, 0);
  return pen ? `rgb(${pen.getImageData(0, 0, 1, 1).data.slice(0, 3).join(" ")})` : "";
}
