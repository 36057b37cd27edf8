import type { ReactNode } from "react";
import { Button } from "react-aria-components";
import icon from "../styles/icon.svg?no-inline";

export function Brand() {
  return (
    <p className="brand">
      <img src={icon} alt="" width={26} height={26} />
      tuckbox
    </p>
  );
}

interface NoticeProps {
  title: string;
  text: ReactNode;
  offersReload?: boolean;
  children?: ReactNode;
}

/** A whole page that says one thing. */
export function Notice({ title, text, offersReload, children }: NoticeProps) {
  return (
    <main className="page">
      <section className="card-panel">
        <h1>{title}</h1>
        <p className="soft">{text}</p>
        {children}
        {offersReload && (
          <Button className="button primary" onPress={() => location.reload()}>
            Reload the page
          </Button>
        )}
      </section>
      <Brand />
    </main>
  );
}
