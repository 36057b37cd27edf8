// Written by `make generate` from the Python models. Do not edit.

/** What a region's `font` can name, beside a path. `fontFamilyOf` shows one in its own typeface. */
export const FONT_CHOICES = [
  {"name": "sans", "label": "Sans"},
  {"name": "serif", "label": "Serif"},
  {"name": "classical", "label": "Classical"},
  {"name": "medieval", "label": "Medieval"},
  {"name": "condensed", "label": "Condensed"},
  {"name": "scifi", "label": "Sci-fi"},
  {"name": "comic", "label": "Comic"},
  {"name": "handwritten", "label": "Handwritten"},
  {"name": "typewriter", "label": "Typewriter"},
] as const;

/** A font's number is four times its family's place here, plus 1 for bold and 2 for italic. */
export const FAMILIES: readonly { name: string; files: readonly string[]; characters: string }[] = [
  {"name": "sans", "files": ["NotoSans-Regular.ttf", "NotoSans-Bold.ttf", "NotoSans-Italic.ttf", "NotoSans-BoldItalic.ttf"], "characters": ""},
  {"name": "serif", "files": ["NotoSerif-Regular.ttf", "NotoSerif-Bold.ttf", "NotoSerif-Italic.ttf", "NotoSerif-BoldItalic.ttf"], "characters": ""},
  {"name": "classical", "files": ["Cinzel-Regular.ttf", "Cinzel-Bold.ttf"], "characters": ""},
  {"name": "medieval", "files": ["MedievalSharp-Regular.ttf"], "characters": ""},
  {"name": "condensed", "files": ["Oswald-Regular.ttf", "Oswald-Bold.ttf"], "characters": ""},
  {"name": "scifi", "files": ["Orbitron-Regular.ttf", "Orbitron-Bold.ttf"], "characters": ""},
  {"name": "comic", "files": ["ComicNeue-Regular.ttf", "ComicNeue-Bold.ttf", "ComicNeue-Italic.ttf", "ComicNeue-BoldItalic.ttf"], "characters": ""},
  {"name": "handwritten", "files": ["Caveat-Regular.ttf", "Caveat-Bold.ttf"], "characters": ""},
  {"name": "typewriter", "files": ["SpecialElite-Regular.ttf"], "characters": ""},
  {"name": "hebrew", "files": ["NotoSansHebrew-Regular.ttf", "NotoSansHebrew-Bold.ttf"], "characters": "U+590-5FF,U+20AA,U+FB1D-FB4F"},
  {"name": "arabic", "files": ["NotoSansArabic-Regular.ttf", "NotoSansArabic-Bold.ttf"], "characters": "U+600-6FF,U+750-77F,U+870-8FF,U+FB50-FDFF,U+FE70-FEFC"},
  {"name": "thai", "files": ["NotoSansThai-Regular.ttf", "NotoSansThai-Bold.ttf"], "characters": "U+E01-E5B"},
  {"name": "devanagari", "files": ["NotoSansDevanagari-Regular.ttf", "NotoSansDevanagari-Bold.ttf"], "characters": "U+900-97F,U+1CD0-1CF9,U+A8E0-A8FF"},
  {"name": "emoji", "files": ["Twemoji-Regular.woff"], "characters": "U+200D,U+2139-2BFF,U+FE0F,U+1F000-1FAFF,U+E0020-E007F"},
];
