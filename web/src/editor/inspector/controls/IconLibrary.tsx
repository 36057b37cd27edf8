import { useEffect, useState } from "react";
import { ProblemAlert, Sheet } from "../../../ui/controls";
import { useAttempt } from "../../../ui/useAttempt";
import { ICON_CREDIT, type IconSet, iconSet, svgOf } from "./iconSet";
import { Shelf, type ShelfProps } from "./Shelf";

/** What most games need, which is shown before anything is searched for. */
const FIRST = [
  ...["broadsword", "crossed-swords", "shield", "hearts", "two-coins", "crown", "round-star", "cut-diamond"],
  ...["flame", "drop", "oak-leaf", "sun", "moon", "power-lightning", "snowflake-1", "death-skull"],
  ...["wood-pile", "stone-block", "wheat", "sheep", "meeple", "card-draw", "rolling-dices", "hourglass"],
];

/** The one that is picked is saved in the game's folder, so that the game needs nothing else. */
export function IconLibrary({ folder, onPick, onClose }: ShelfProps) {
  const [icons, setIcons] = useState<IconSet | null>(null);
  const [isUnreachable, setUnreachable] = useState(false);
  const { failure, attempt } = useAttempt();
  useEffect(() => {
    iconSet().then(setIcons, () => setUnreachable(true));
  }, []);
  const svg = (name: string) => svgOf(icons?.get(name) ?? "");
  const pick = async (name: string) => {
    onPick(await folder.upload(new File([svg(name)], `icons/${name}.svg`)));
    onClose();
  };
  return (
    <Sheet title="Game icons" wide onClose={onClose}>
      <Shelf
        label="Search the icons"
        names={icons ? [...new Set([...FIRST.filter((name) => icons.has(name)), ...icons.keys()])] : []}
        pictureOf={(name) => <img alt="" src={`data:image/svg+xml,${encodeURIComponent(svg(name))}`} />}
        captionOf={(name) => name.replaceAll("-", " ")}
        onPick={(name) => attempt(() => pick(name))}
      />
      <ProblemAlert>
        {isUnreachable ? "The icons could not be fetched. Close this, and try again." : failure?.message}
      </ProblemAlert>
      <small className="soft">{ICON_CREDIT} Exports credit them for you.</small>
    </Sheet>
  );
}
