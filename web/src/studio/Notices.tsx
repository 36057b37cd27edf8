/** What stands between the work and the disk, said under the tab strip. */

import { CircleAlert, GitMerge, type LucideIcon, Unplug, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "react-aria-components";
import { inProse } from "../connection/owner";
import type { GameDocument } from "../editor/gameFile/form";
import { inInspectorWords } from "../editor/inspector/wording";
import { useField } from "../platform/observable";
import { IconButton } from "../ui/controls";
import type { Objection } from "./model/api";
import { type Drafts, isUnsaved } from "./model/drafts";
import { TABS, tabAt } from "./model/tabs";

const MOST_LISTED = 50;

export function Notices({ drafts, onShow }: { drafts: Drafts; onShow: (objection: Objection) => void }) {
  const [{ broken }, outage] = [useField(drafts, "files"), useField(drafts, "outage")];
  const [clashes, objections] = [useField(drafts, "clashes"), useField(drafts, "objections")];
  const work = { edits: useField(drafts, "edits"), sheets: useField(drafts, "sheets") };
  const spansTabs = TABS.filter((tab) => isUnsaved(tab, work)).length > 1;
  return (
    <>
      {outage && (
        <Banner icon={Unplug} title="Your unsaved work is still here, but cannot be saved now" lines={[outage]} />
      )}
      {broken.length > 0 && (
        <Banner icon={CircleAlert} title="The game's files do not load as they are" lines={broken.map(inProse)} />
      )}
      {clashes.length > 0 && (
        <Banner
          icon={GitMerge}
          title="Changed both here and on disk. Choose which to keep before you save; all other changes are kept."
          lines={clashes.map(({ message }) => message)}
        >
          <Button className="button" onPress={() => drafts.settleClashes("theirs")}>
            Use the disk's
          </Button>
          <Button className="button" onPress={() => drafts.settleClashes("mine")}>
            Keep mine
          </Button>
        </Banner>
      )}
      {objections.length > 0 && (
        <Banner
          icon={CircleAlert}
          title={spansTabs ? "Not saved. If one tab's changes need the other's, use Save all." : "Not saved"}
          lines={objections.map((objection) => (
            <Refusal key={objection.message} objection={objection} game={drafts.game} onShow={onShow} />
          ))}
        >
          <IconButton icon={X} label="Dismiss" onPress={() => drafts.update({ objections: [] })} />
        </Banner>
      )}
    </>
  );
}

interface RefusalProps {
  objection: Objection;
  game: GameDocument;
  onShow: (objection: Objection) => void;
}

function Refusal({ objection, game, onShow }: RefusalProps) {
  const [section, set, row] = objection.place;
  return (
    <>
      {section === "rows" && `Row ${Number(row) + 1} of ${set}: `}
      {inProse(inInspectorWords(objection.message, section === "game" ? objection.place.slice(1) : [], game))}{" "}
      {tabAt(objection.place) && (
        <Button className="link" onPress={() => onShow(objection)}>
          Show
        </Button>
      )}
    </>
  );
}

interface BannerProps {
  icon: LucideIcon;
  title: string;
  lines: readonly ReactNode[];
  children?: ReactNode;
}

function Banner({ icon: Icon, title, lines, children }: BannerProps) {
  return (
    <section className="studio-notice" role="alert">
      <Icon size={18} aria-hidden />
      <div>
        <b>{title}</b>
        <ul>
          {[...lines.slice(0, MOST_LISTED).entries()].map(([number, line]) => (
            <li key={number}>{line}</li>
          ))}
          {lines.length > MOST_LISTED && <li>And {lines.length - MOST_LISTED} more.</li>}
        </ul>
      </div>
      {children}
    </section>
  );
}
