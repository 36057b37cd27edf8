/** Where the page's own buttons and notes float over the table, so that name plates can keep out from under them. */

import type { Bounds } from "../../geometry/pose";

const FLOATING = ".corner > *, .hint";

/** Reports at once and on every change, in the surface's pixels. Returns what stops it. */
export function watchCoveredAreas(surface: HTMLElement, report: (covered: Bounds[]) => void): () => void {
  const page = surface.parentElement ?? surface;
  let known = "";
  const measure = () => {
    const { x, y } = surface.getBoundingClientRect();
    const covered = [...page.querySelectorAll(FLOATING)]
      .map((element) => element.getBoundingClientRect())
      .filter(({ width }) => width > 0)
      .map(({ left, top, right, bottom }) => ({ left: left - x, top: top - y, right: right - x, bottom: bottom - y }));
    if (JSON.stringify(covered) !== known) report(covered);
    known = JSON.stringify(covered);
  };
  const [resized, changed] = [new ResizeObserver(measure), new MutationObserver(measure)];
  resized.observe(page);
  changed.observe(page, { childList: true, subtree: true, characterData: true });
  return () => {
    resized.disconnect();
    changed.disconnect();
  };
}
