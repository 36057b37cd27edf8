import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";

/** The rules may come from anyone. Their HTML is shown as text, and nothing in them makes the browser fetch. */
const SAFE: Components = {
  img: ({ alt }) => alt && <span className="soft">[{alt}]</span>,
  // Any other address would be taken as a place on this server, where the fragment is a table's key.
  a: ({ href, children }) =>
    /^(https?:\/\/|mailto:)/i.test(href ?? "") ? (
      <a href={href} title={href} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
};

export default function RulesText({ text }: { text: string }) {
  return (
    <Markdown remarkPlugins={[remarkGfm]} components={SAFE}>
      {text}
    </Markdown>
  );
}
