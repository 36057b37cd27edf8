/** Fetches the tiles of art that are asked for, and frees those that have not been drawn for longest. */

import { assetArrived } from "./assets";

/** Four bytes each. What was drawn in the last moments is kept, however much that is. */
const PIXEL_BUDGET = 16_000_000;
const IN_USE_MS = 1_500;
/** One as small as this goes last, as it is all that stands between a card and a blank. */
const THUMBNAIL_PIXELS = 70_000;
const FETCHED_AT_ONCE = 6;
/** A tile that has not been asked for again in this time may have left the view. */
const STALE_MS = 400;
const LONGEST_RETRY_MS = 60_000;

interface Entry {
  readonly art: string;
  readonly tile: string;
  image: ImageBitmap | null;
  usedAt: number;
  retryMs: number;
}

const entries = new Map<string, Map<string, Entry>>();
const versions = new Map<string, number>();
const waiting = new Set<Entry>();
const loaded = new Set<Entry>();
let [fetching, pixels, changes, lastAskedAt] = [0, 0, 0, 0];

let fetchTile = async (art: string, tile: string): Promise<Blob> => {
  const reply = await fetch(`${location.pathname.replace(/\/$/, "")}/art/${encodeURIComponent(art)}?tile=${tile}`);
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.blob();
};

/** For a page that is not a table. Call it before anything is drawn. */
export function fetchArtBy(fetcher: typeof fetchTile): void {
  fetchTile = fetcher;
}

/** It grows whenever this art is worth drawing again. */
export const artVersion = (art: string): number => versions.get(art) ?? 0;
/** It grows whenever any art is. */
export const artChanges = (): number => changes;
export const artStatus = () => ({ awaited: waiting.size + fetching, pixels });

export function hasAnyTile(art: string): boolean {
  for (const { image } of entries.get(art)?.values() ?? []) if (image) return true;
  return false;
}

export function tileIfLoaded(art: string, tile: string): ImageBitmap | null {
  const entry = entries.get(art)?.get(tile);
  if (entry?.image) entry.usedAt = performance.now();
  return entry?.image ?? null;
}

export function askForTile(art: string, tile: string): void {
  const own = entries.get(art) ?? new Map<string, Entry>();
  let entry = own.get(tile);
  if (!entry) {
    entry = { art, tile, image: null, usedAt: 0, retryMs: 1_000 };
    entries.set(art, own.set(tile, entry));
    waiting.add(entry);
    queueMicrotask(fetchMore);
  }
  lastAskedAt = entry.usedAt = performance.now();
}

function drawAgain({ art }: Entry): void {
  versions.set(art, artVersion(art) + 1);
  changes++;
  assetArrived.emit();
}

/** If it is still in view, drawing it again asks for it again. */
function forget(entry: Entry): void {
  entries.get(entry.art)?.delete(entry.tile);
  waiting.delete(entry);
}

function fetchMore(): void {
  for (const entry of waiting) {
    if (fetching >= FETCHED_AT_ONCE) return;
    if (lastAskedAt - entry.usedAt > STALE_MS && hasAnyTile(entry.art)) {
      forget(entry);
      drawAgain(entry);
    } else load(entry);
  }
}

async function load(entry: Entry): Promise<void> {
  waiting.delete(entry);
  fetching++;
  try {
    entry.image = await createImageBitmap(await fetchTile(entry.art, entry.tile));
    entry.usedAt = performance.now();
    pixels += pixelsOf(entry);
    loaded.add(entry);
    if (pixels > PIXEL_BUDGET) freeSome();
    drawAgain(entry);
  } catch {
    setTimeout(() => {
      waiting.add(entry);
      fetchMore();
    }, entry.retryMs);
    entry.retryMs = Math.min(2 * entry.retryMs, LONGEST_RETRY_MS);
  }
  fetching--;
  fetchMore();
}

const pixelsOf = ({ image }: Entry): number => (image ? image.width * image.height : 0);

function freeSome(): void {
  const isThumbnail = (entry: Entry) => Number(pixelsOf(entry) <= THUMBNAIL_PIXELS);
  const unused = [...loaded].filter(({ usedAt }) => usedAt < lastAskedAt - IN_USE_MS);
  for (const entry of unused.sort((a, b) => isThumbnail(a) - isThumbnail(b) || a.usedAt - b.usedAt)) {
    if (pixels <= 0.8 * PIXEL_BUDGET) return;
    pixels -= pixelsOf(entry);
    entry.image?.close();
    loaded.delete(entry);
    forget(entry);
  }
}
