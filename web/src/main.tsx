import "core-js/es/map/group-by";
import { type ComponentType, lazy } from "react";
import { createRoot } from "react-dom/client";
import { keepHandOnlyInTheAddress } from "./away/HandView";
import { declareFonts } from "./cards/assets";
import { playAlone, SOLO } from "./connection/solo";
import { TableClient } from "./connection/tableClient";
import { Lobby } from "./lobby/Lobby";
import { TablePage } from "./pages/TablePage";
import { keepDoubleClicksOnOneButton } from "./platform/doubleClicks";
import { followReplayLink } from "./replay/link";
import { soundTheTable } from "./sound/listening";
import { Stage } from "./table/stage/stage";
import { NoSuchPage } from "./ui/ClosedPage";
import { CrashGuard } from "./ui/Safeguards";
// The order of the style sheets is their cascade. A part that is fetched later imports its own.
import "./ui/states.css";
import "./lobby/lobby.css";
import "./lobby/importing.css";
import "./sharing/exporting.css";
import "./ui/inputs.css";
import "./access/access.css";
import "./away/away.css";
import "./hints/hints.css";
import "./minimap/minimap.css";
import "./panels/dialogs/help.css";
import "./playtest/playtest.css";
import "./rules/rules.css";
import "./sound/sound.css";
import "./styles/tokens.css";
import "./styles/controls.css";
import "./styles/pages.css";
import "./styles/table.css";
import "./styles/panels.css";
import "./styles/touch.css";
import "./styles/phone.css";
import "./styles/tablet.css";

declareFonts();
keepDoubleClicksOnOneButton();
// A link pasted into an open tab may differ only in its key, which the browser does not treat as a new page.
window.addEventListener("hashchange", () => location.reload());

const table = /^\/t\/([^/]+)$/.exec(location.pathname)?.[1];
// Guests never need the editors, so those are fetched apart.
const PAGES: Record<string, ComponentType> = {
  studio: lazy(() => import("./studio/StudioPage")),
  report: lazy(() => import("./report/ReportPage")),
  p: lazy(() => import("./pages/PublishedGamePage")),
};
const section = /^\/(studio|report|p)\/[^/]+$/.exec(location.pathname)?.[1] ?? "";
const Home = location.pathname === "/" ? Lobby : (PAGES[section] ?? NoSuchPage);
const root = document.getElementById("root");
const client = table && new TableClient(table);
if (client && location.search === SOLO) playAlone(client);
if (client) soundTheTable(client);
const stage = client && new Stage(client);
if (stage) followReplayLink(stage);
if (stage) keepHandOnlyInTheAddress(stage);
if (root) createRoot(root).render(<CrashGuard>{stage ? <TablePage stage={stage} /> : <Home />}</CrashGuard>);
