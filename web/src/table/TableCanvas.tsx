import { useEffect, useRef } from "react";
import { cursorFor } from "./gestures/cursor";
import { listenToKeys } from "./gestures/keyboard";
import { PointerInput } from "./gestures/pointerInput";
import { exposeProbe } from "./render/probe";
import { Renderer } from "./render/renderer";
import type { Stage } from "./stage/stage";

export type KeyListener = typeof listenToKeys;

/** Gives the renderer and the gestures their element. React takes no part in what happens inside it. */
export function TableCanvas({ stage, listen = listenToKeys }: { stage: Stage; listen?: KeyListener }) {
  const surface = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = surface.current;
    if (!element) return;
    const ended = new AbortController();
    const renderer = new Renderer(stage, element, cursorFor);
    listen(stage, new PointerInput(stage, element, ended.signal), ended.signal);
    exposeProbe(stage, renderer);
    return () => {
      ended.abort();
      renderer.dispose();
    };
  }, [stage, listen]);
  return <div ref={surface} className="surface" role="application" aria-label="The table" tabIndex={-1} />;
}
