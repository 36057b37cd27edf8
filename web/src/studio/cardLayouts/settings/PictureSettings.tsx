import { X } from "lucide-react";
import { IconButton } from "../../../ui/controls";
import { Line, Part, SegmentsLine } from "../../../ui/inputs";
import { DEFAULTS } from "../../model/schema";
import { FieldMenu, filledIn } from "../inputs/FieldMenu";
import { FocusPad } from "../inputs/FocusPad";
import { PaintLine } from "../inputs/PaintLine";
import { type PartProps, RegionNumber } from "./regionParts";

const FITS = [
  ["cover", "Crop"],
  ["contain", "Whole"],
  ["stretch", "Stretch"],
] as const;

export function PictureSettings(props: PartProps) {
  const { folder, card, now, change } = props;
  const { bind, focus } = now;
  const path = bind.field ? (card.cells[bind.field] ?? "") : filledIn(bind.image ?? "", card);
  return (
    <Part title="Its picture">
      <SegmentsLine label="Fit" options={FITS} value={now.fit} onChange={(fit) => change({ fit })} />
      {now.fit === "cover" && (
        <>
          <Line caption="Focus">
            {typeof focus === "string" ? (
              <>
                <span className="clipped focus-field" title="Each cell says where, as in 30% 20% or top left">
                  {focus}
                </span>
                <IconButton
                  icon={X}
                  label="Use one focus for all"
                  onPress={() => change({ focus: DEFAULTS.Region.focus })}
                />
              </>
            ) : (
              <FocusPad
                folder={folder}
                path={path.trim()}
                value={focus}
                onChange={(focus) => change({ focus }, "focus")}
              />
            )}
            <FieldMenu label="Focus" card={card} onPick={(focus) => change({ focus })} />
          </Line>
          <Line caption="Zoom">
            <input
              type="range"
              aria-label="Zoom, by a slider"
              {...{ min: 1, max: 4, step: 0.05, value: now.zoom }}
              onChange={({ target }) => change({ zoom: target.valueAsNumber }, "zoom")}
            />
            <RegionNumber {...props} setting="zoom" label="Zoom" unit="×" range={[1, 10]} />
          </Line>
        </>
      )}
      <PaintLine label="Tint" hint="None" card={card} value={now.tint} onChange={(tint) => change({ tint }, "tint")} />
    </Part>
  );
}
