const SEARCHES_KEPT = 200;

/** Which of many texts contain a word. One more letter is looked for only in the texts that had the rest. */
export class TextSearch {
  private readonly known = new Map<string, Uint8Array>();

  constructor(readonly texts: readonly string[]) {}

  /** 1 for each text that does. */
  containing(word: string): Uint8Array {
    const { texts, known } = this;
    const kept = known.get(word);
    if (kept) return kept;
    const found = known.get(word.slice(0, -1))?.slice() ?? new Uint8Array(texts.length).fill(1);
    for (let at = 0; at < found.length; at++) if (found[at] && !texts[at]?.includes(word)) found[at] = 0;
    if (known.size >= SEARCHES_KEPT) known.clear();
    known.set(word, found);
    return found;
  }
}

/** 1 where each of these has 1. */
export function inAll(answers: readonly Uint8Array[], length: number): Uint8Array {
  const [first = new Uint8Array(length).fill(1), ...rest] = answers;
  const all = rest.length ? first.slice() : first;
  for (const answer of rest) for (let at = 0; at < length; at++) if (!answer[at]) all[at] = 0;
  return all;
}
