/** The rules may come from anyone. Their HTML is shown as text, and their only pictures are the game's own. */

import { createContext, createElement, memo, type ReactNode, useContext } from "react";
import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { markMatches, type TreeNode, wordsOf } from "./searching";

export interface RulesTextProps {
  text: string;
  /** It is given a picture's address as the rules have it, and must not request that. */
  picture: (written: string, words: string) => ReactNode;
  sought?: string;
  /** With it, each paragraph can be picked. */
  onPick?: ((words: string) => void) | undefined;
}

const Reading = createContext<Pick<RulesTextProps, "picture" | "onPick"> | null>(null);

function Passage({ node, children }: { node?: TreeNode | undefined; children?: ReactNode }) {
  const onPick = useContext(Reading)?.onPick;
  const holdsOthers = node?.children?.some(({ tagName = "" }) => /^(p|ul|ol)$/.test(tagName));
  const button = onPick && node && !holdsOthers && (
    <button type="button" className="passage" onClick={() => onPick(wordsOf(node))}>
      {children}
    </button>
  );
  return createElement(node?.tagName ?? "p", null, button || children);
}

function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

const SAFE: Components = {
  p: Passage,
  li: Passage,
  td: Passage,
  img: function Image({ src = "", alt = "" }) {
    return useContext(Reading)?.picture(unescaped(String(src)), alt);
  },
  // Any other address would be taken as a place on this server, where the fragment is a table's key.
  a: function Anchor({ href, children }) {
    return !useContext(Reading)?.onPick && /^(https?:\/\/|mailto:)/i.test(href ?? "") ? (
      <a href={href} title={href} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    ) : (
      children
    );
  },
};

const Parsed = memo(({ text, sought }: { text: string; sought: string }) => (
  <Markdown
    remarkPlugins={[remarkGfm]}
    rehypePlugins={[() => (tree: TreeNode) => markMatches(tree, sought)]}
    components={SAFE}
  >
    {text}
  </Markdown>
));

export default function RulesText({ text, sought = "", ...reading }: RulesTextProps) {
  return (
    <Reading value={reading}>
      <Parsed text={text} sought={sought} />
    </Reading>
  );
}
