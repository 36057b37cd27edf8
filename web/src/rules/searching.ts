/** Marks what is searched for in rules that have been parsed. A match may run across bold text or a line's end. */

/** As much of an HTML syntax tree's node as is needed here. */
export interface TreeNode {
  type: string;
  value?: string;
  tagName?: string;
  properties?: Record<string, unknown>;
  children?: TreeNode[];
}

export const wordsOf = (node: TreeNode): string =>
  node.children?.length ? node.children.map(wordsOf).join("") : String(node.value ?? node.properties?.alt ?? "");

const textsIn = (node: TreeNode): TreeNode[] =>
  node.type === "text" ? [node] : (node.children ?? []).flatMap(textsIn);

/** Letter case, accents and the kind of quote or space make no difference. Each character keeps its place. */
const plain = (text: string): string =>
  text.replace(/[^\x20-\x7e]|[A-Z]/g, (letter) =>
    /\s/.test(letter) ? " " : /[‘’]/.test(letter) ? "'" : letter.toLowerCase().normalize("NFD").charAt(0),
  );

/** Each match becomes one or more `mark` elements, which have its number in `data-match`. */
export function markMatches(tree: TreeNode, sought: string): void {
  const [texts, wanted] = [textsIn(tree), plain(sought.trim())];
  if (!wanted) return;
  const whole = plain(texts.map(wordsOf).join(""));
  const matchAt = new Array<number>(whole.length).fill(-1);
  for (let at = whole.indexOf(wanted), count = 0; at >= 0; at = whole.indexOf(wanted, at + wanted.length))
    matchAt.fill(count++, at, at + wanted.length);
  let start = 0;
  for (const text of texts) {
    const value = wordsOf(text);
    const own = matchAt.slice(start, start + value.length);
    start += value.length;
    if (!value.trim() || own.every((match) => match < 0)) continue;
    const edges = [...own.keys()].filter((at) => own[at] !== own[at - 1]);
    const children = edges.map((from, index): TreeNode => {
      const [part, dataMatch = -1] = [{ type: "text", value: value.slice(from, edges[index + 1]) }, own[from]];
      return dataMatch < 0 ? part : { type: "element", tagName: "mark", properties: { dataMatch }, children: [part] };
    });
    Object.assign(text, { type: "element", tagName: "span", properties: {}, children, value: undefined });
  }
}
