import { useEffect } from "react";
import { type Drafts, isUnsaved } from "./model/drafts";
import { keepWork } from "./model/keptWork";
import { type StudioTab, TABS } from "./model/tabs";

const WATCH_MILLISECONDS = 1000;

/** Some fields hand over what was typed only as they lose the focus. */
function finishTyping(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  field.blur();
  field.focus({ preventScroll: true });
}

/** Watches the disk, saves on Ctrl-S, asks before unsaved work is closed, and keeps it for a reload. */
export function useSafekeeping(drafts: Drafts, shown: StudioTab): void {
  useEffect(() => {
    let isWatching = true;
    const watch = async () => {
      while (isWatching) {
        await new Promise((resolve) => setTimeout(resolve, WATCH_MILLISECONDS));
        if (!document.hidden) await drafts.refresh();
      }
    };
    watch();
    return () => {
      isWatching = false;
    };
  }, [drafts]);

  useEffect(() => {
    const ended = new AbortController();
    const onKey = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== "s") return;
      event.preventDefault();
      finishTyping();
      drafts.save(event.shiftKey ? TABS : [shown]);
    };
    const onLeaving = (event: Event) => {
      finishTyping();
      if (TABS.some((tab) => isUnsaved(tab, drafts.state))) event.preventDefault();
    };
    window.addEventListener("keydown", onKey, { signal: ended.signal, capture: true });
    window.addEventListener("beforeunload", onLeaving, { signal: ended.signal });
    window.addEventListener("pagehide", () => keepWork(drafts), { signal: ended.signal });
    return () => ended.abort();
  }, [drafts, shown]);
}
