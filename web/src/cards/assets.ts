/** Fonts, fetched only when something that needs them is drawn, and the signal that a font or a picture has come. */

import { Signal } from "../platform/observable";
import { FAMILIES } from "./fonts.generated";

/** Something arrived, so whatever was drawn without it should be drawn again. */
export const assetArrived = new Signal();

const bundledFamily = (name: string) => `Tuckbox ${name.charAt(0).toUpperCase()}${name.slice(1)}`;

/** The CSS `font-family` of one of `FONT_CHOICES`. The browser fetches it when it is first shown. */
export const fontFamilyOf = (name: string): string => `"${bundledFamily(name)}", "Tuckbox Sans", sans-serif`;

function describe(font: number) {
  return {
    family: bundledFamily(FAMILIES[font >> 2]?.name ?? "sans"),
    weight: font & 1 ? "700" : "400",
    style: font & 2 ? "italic" : "normal",
  };
}

const fonts: FontFace[] = [];

/** Declares the bundled fonts for cards and panels alike. The browser fetches each when it is first used. */
export function declareFonts(): void {
  for (const [place, { files }] of FAMILIES.entries()) {
    for (const [style, file] of files.entries()) {
      const { family, ...descriptors } = describe(4 * place + style);
      const face = new FontFace(family, `url(/fonts/${file})`, { ...descriptors, display: "swap" });
      const arrived = () => assetArrived.emit();
      face.loaded.then(arrived, arrived);
      document.fonts.add(face);
      fonts[4 * place + style] = face;
    }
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
