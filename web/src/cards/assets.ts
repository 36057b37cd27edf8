/** Fonts and art, fetched only when something that needs them is drawn. */

import { Signal } from "../platform/observable";
import type { Face } from "../protocol/wire.generated";

const FONT_COUNT = 8;
const LONGEST_RETRY_MS = 60_000;

/** Something arrived, so whatever was drawn without it should be drawn again. */
export const assetArrived = new Signal();

function describe(font: number) {
  return {
    family: font < 4 ? "Tuckbox Sans" : "Tuckbox Serif",
    weight: font & 1 ? "700" : "400",
    style: font & 2 ? "italic" : "normal",
  };
}

const fonts: FontFace[] = [];

/** Declares the bundled fonts for cards and panels alike. The browser fetches each when it is first used. */
export function declareFonts(): void {
  for (let font = 0; font < FONT_COUNT; font++) {
    const { family, ...descriptors } = describe(font);
    const face = new FontFace(family, `url(/fonts/${font}.ttf)`, { ...descriptors, display: "swap" });
    const arrived = () => assetArrived.emit();
    face.loaded.then(arrived, arrived);
    document.fonts.add(face);
    fonts.push(face);
  }
}

/** Null while its file is being read. */
const ownFonts = new Map<string, FontFace | null>();
let ownFamilies = "";

/** A game's own, by their addresses. They draw the characters that the bundled ones lack. `read` is for a private address. */
export function declareOwnFonts(addresses: readonly string[], read?: (address: string) => Promise<ArrayBuffer>): void {
  for (const address of addresses.filter((each) => !ownFonts.has(each))) {
    const family = `Tuckbox Own ${ownFonts.size}`;
    const declare = (source: string | ArrayBuffer) => {
      const face = new FontFace(family, source);
      const arrived = () => assetArrived.emit();
      face.load().then(arrived, arrived);
      document.fonts.add(face);
      ownFonts.set(address, face);
    };
    ownFonts.set(address, null);
    if (read) read(address).then(declare, () => declare(new ArrayBuffer()));
    else declare(`url("${address}")`);
    ownFamilies += `"${family}", `;
  }
}

export function cssFont(font: number, size: number): string {
  const { family, weight, style } = describe(font);
  return `${style} ${weight} ${size}px "${family}", ${ownFamilies}${font < 4 ? "sans-serif" : "serif"}`;
}

export function fontReady(font: number): boolean {
  const face = fonts[font];
  // A font that fails to load leaves the fallback in place, which is all that can be done.
  if (face?.status === "unloaded") face.load().catch(() => undefined);
  return [face, ...ownFonts.values()].every((each) => each !== null && each?.status !== "loading");
}

const images = new Map<string, HTMLImageElement | null>();

let addressOf = async (art: string): Promise<string> =>
  `${location.pathname.replace(/\/$/, "")}/art/${encodeURIComponent(art)}`;

/** For a page that is not a table. Call it before anything is drawn. */
export function findArtAt(address: (art: string) => Promise<string>): void {
  addressOf = address;
}

function fetchArt(art: string, retryMs: number): void {
  const image = new Image();
  image.onload = () => {
    images.set(art, image);
    assetArrived.emit();
  };
  const retry = () => setTimeout(() => fetchArt(art, Math.min(retryMs * 2, LONGEST_RETRY_MS)), retryMs);
  image.onerror = retry;
  addressOf(art).then((address) => {
    image.src = address;
  }, retry);
}

const forerunners = new Map<string, string>();

export function artSucceeds(art: string, forerunner: string): void {
  if (!images.get(art)) forerunners.set(art, forerunner);
}

/** The image. While it is on its way, the one that it replaces, or else null. */
export function artFor(art: string): HTMLImageElement | null {
  return arrived(art) ?? images.get(forerunners.get(art) ?? art) ?? null;
}

function arrived(art: string): HTMLImageElement | null {
  if (!images.has(art)) {
    images.set(art, null);
    fetchArt(art, 1_000);
  }
  return images.get(art) ?? null;
}

const complete = new WeakSet<Face>();

/** How many of a face's items still wait for a font or an image. Asking starts the fetches. */
export function awaited(face: Face): number {
  if (complete.has(face)) return 0;
  const waiting = face.items.filter(
    (item) => (item.type === "text" && !fontReady(item.font)) || (item.type === "picture" && !arrived(item.art)),
  );
  if (!waiting.length) complete.add(face);
  return waiting.length;
}
