import { useEffect } from "react";
import { Brand } from "../ui/Notice";
import { ReportView } from "./ReportView";

/** For a game that has no Studio, such as an example or a bare spreadsheet. */
export default function ReportPage() {
  useEffect(() => {
    document.title = "Playtests · tuckbox";
  }, []);
  return (
    <main className="report-page">
      <a href="/" title="All your games">
        <Brand />
      </a>
      <ReportView subject={location.pathname.split("/")[2] ?? ""} active />
    </main>
  );
}
