/** Fonts, fetched only when something that needs them is drawn, and the signal that a font or a picture has come. */

import { Signal } from "../platform/observable";
import { FAMILIES } from "./fonts.generated";

/** Something arrived, so whatever was drawn without it should be drawn again. */
export const assetArrived = new Signal();

const bundledFamily = (name: string) => `Tuckbox ${name.charAt(0).toUpperCase()}${name.slice(1)}`;

/** The CSS `font-family` of one of `FONT_CHOICES`. The browser fetches it when it is first shown. */
export const fontFamilyOf = (name: string): string => `"${bundledFamily(name)}", "Tuckbox Sans", sans-serif`;

/** A bundled font by its number, or one of the game's own by its token, in the style of that number. */
export interface Font {
  readonly font: number;
  readonly own?: string;
}

export const BOLD = 1;
export const ITALIC = 2;
const STYLES = 4;
/** Each of its fonts is fetched only for a character in its range. */
const STAND_INS = "Tuckbox Stand-ins";

const familyOf = (font: number) => FAMILIES[Math.floor(font / STYLES)];

/** The part of its style that it has no file for. */
export const imitated = ({ font, own }: Font): number =>
  (font % STYLES) & ~(own ? 0 : (familyOf(font)?.files.length ?? STYLES) - 1);

export const isEmoji = ({ font }: Font): boolean => familyOf(font)?.name === "emoji";

const styleOf = (font: number) => ({ weight: font & BOLD ? "700" : "400", style: font & ITALIC ? "italic" : "normal" });

let fallbacksArrived = 0;

/** It grows as fonts come that text written in play may have fallen back on. */
export const fallbacksVersion = (): number => fallbacksArrived;

function declared(family: string, source: string | ArrayBuffer, isAFallback: boolean, as?: FontFaceDescriptors) {
  const face = new FontFace(family, source, { ...as, display: "swap" });
  const arrived = () => {
    if (isAFallback) fallbacksArrived++;
    assetArrived.emit();
  };
  face.loaded.then(arrived, arrived);
  document.fonts.add(face);
  return face;
}

const fonts: FontFace[] = [];

/** Declares the bundled fonts for cards and panels alike. The browser fetches each when it is first used. */
export function declareFonts(): void {
  for (const [place, { name, files, characters }] of FAMILIES.entries()) {
    for (const [style, file] of files.entries()) {
      const source = `url(/fonts/${file})`;
      fonts[STYLES * place + style] = declared(bundledFamily(name), source, false, styleOf(style));
      if (!characters) continue;
      // The faces of a family are first chosen by weight, so each range needs both.
      for (const weight of files.length > 1 ? [style] : [0, BOLD])
        declared(STAND_INS, source, true, { ...styleOf(weight), unicodeRange: characters });
    }
  }
}

interface OwnFont {
  readonly family: string;
  face?: FontFace;
  /** Until it is called. */
  fetch?: () => void;
}

const ownFonts = new Map<string, OwnFont>();
let ownFamilies: string[] = [];

/** A game's own, by their tokens. `source` gives an address, or a way to read one that is private. */
export function declareOwnFonts(
  tokens: readonly string[],
  source: (token: string) => string | (() => Promise<ArrayBuffer>),
): void {
  for (const token of tokens.filter((each) => !ownFonts.has(each))) {
    const [font, from]: [OwnFont, ReturnType<typeof source>] = [
      { family: `Tuckbox Own ${ownFonts.size}` },
      source(token),
    ];
    const declare = (body: string | ArrayBuffer) => {
      font.face = declared(font.family, body, true);
    };
    if (typeof from === "string") declare(`url("${from}")`);
    else font.fetch = () => void from().then(declare, () => declare(new ArrayBuffer()));
    ownFonts.set(token, font);
  }
  ownFamilies = tokens.flatMap((token) => ownFonts.get(token)?.family ?? []);
}

/** The CSS `font-family` of one of the game's own fonts. Asking fetches it. */
export function ownFontFamilyOf(token: string): string {
  fontReady({ font: 0, own: token });
  return `"${ownFonts.get(token)?.family}", ${fontFamilyOf("sans")}`;
}

/** The server gives each run one font. The others are for what players write, and are in the server's order. */
export function cssFont(font: Font, size: number): string {
  const { weight, style } = styleOf(font.font - imitated(font));
  const { name = "sans", characters = "" } = familyOf(font.font) ?? {};
  const first = (font.own && ownFonts.get(font.own)?.family) || bundledFamily(name);
  const others = characters ? [] : [...(name === "serif" ? [] : [bundledFamily("sans")]), ...ownFamilies, STAND_INS];
  const families = [first, ...others].map((family) => `"${family}"`).join(", ");
  return `${style} ${weight} ${size}px ${families}, ${name === "serif" ? "serif" : "sans-serif"}`;
}

/** Asking starts the fetch. */
export function fontReady(font: Font): boolean {
  const own = font.own ? ownFonts.get(font.own) : undefined;
  own?.fetch?.();
  if (own) own.fetch = undefined;
  const face = own ? own.face : fonts[font.font - imitated(font)];
  // A font that fails to load leaves the fallback in place, which is all that can be done.
  if (face?.status === "unloaded") face.load().catch(() => undefined);
  return face ? face.status !== "loading" : !own;
}
