/** What is shown in place of a part of the page that is late, or has failed. */

import { LoaderCircle } from "lucide-react";
import { Component, type ReactNode, Suspense } from "react";
import { Notice } from "./Notice";

/** It appears only after a moment, so that a quick load does not flicker. */
export function Loading({ text }: { text: string }) {
  return (
    <p className="toast late loading" role="status">
      <LoaderCircle className="spinning" size={16} aria-hidden />
      {text}
    </p>
  );
}

export function LoadingPage({ text }: { text: string }) {
  return (
    <main className="page">
      <Loading text={text} />
    </main>
  );
}

interface BoundaryProps {
  instead: (reason: string) => ReactNode;
  onFailure?: () => void;
  children: ReactNode;
}

class Boundary extends Component<BoundaryProps, { reason: string | null }> {
  override state = { reason: null };

  static getDerivedStateFromError(error: unknown) {
    return { reason: error instanceof Error ? error.message : String(error) };
  }

  override componentDidCatch(): void {
    this.props.onFailure?.();
  }

  override render(): ReactNode {
    return this.state.reason === null ? this.props.children : this.props.instead(this.state.reason);
  }
}

const crashed = (reason: string) => (
  <Notice
    title="Something went wrong on this page"
    text="Reloading should bring it back. Every move at a table is kept, and so is your seat."
    offersReload
  >
    <details className="soft fault">
      <summary>What went wrong</summary>
      <p className="callout">{reason}</p>
    </details>
  </Notice>
);

/** Round a whole page, which would otherwise go blank. */
export function CrashGuard({ children }: { children: ReactNode }) {
  return (
    <Boundary instead={crashed}>
      <Suspense fallback={<LoadingPage text="Loading…" />}>{children}</Suspense>
    </Boundary>
  );
}

interface FetchedProps {
  meanwhile: ReactNode;
  onFailure: () => void;
  children: ReactNode;
}

/** Round a part whose code is fetched when it is first wanted. If that fails, the page around it goes on. */
export function Fetched({ meanwhile, onFailure, children }: FetchedProps) {
  return (
    <Boundary instead={() => null} onFailure={onFailure}>
      <Suspense fallback={meanwhile}>{children}</Suspense>
    </Boundary>
  );
}
