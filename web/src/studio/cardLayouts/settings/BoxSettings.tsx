import { Minus, Plus } from "lucide-react";
import { Button } from "react-aria-components";
import { IconButton } from "../../../ui/controls";
import { Line, NumberInput, type Options, Part, PercentInput, Pick, Segments } from "../../../ui/inputs";
import { DEFAULTS, type Gradient, type Region } from "../../model/schema";
import { Extras } from "../inputs/Extras";
import { PaintLine } from "../inputs/PaintLine";
import { changed } from "../model/design";
import { PairLine, type PartProps, RegionNumber, StrokeLines } from "./regionParts";

const SHAPE_NAMES: Record<NonNullable<Region["shape"]>, string> = {
  rectangle: "Rectangle",
  ellipse: "Ellipse",
  hexagon: "Hexagon",
  diamond: "Diamond",
  triangle: "Triangle",
  star: "Star",
  shield: "Shield",
  banner: "Banner",
};
const SHAPES = Object.entries(SHAPE_NAMES) as unknown as Options<keyof typeof SHAPE_NAMES>;
const WAYS = [
  ["linear", "Straight"],
  ["radial", "Round"],
] as const;
const MOST_COLOURS = 8;

export function BoxSettings(props: PartProps) {
  const { card, now, change } = props;
  return (
    <Part title="Box">
      <PaintLine
        label="Fill"
        hint="None"
        card={card}
        value={now.background}
        onChange={(background) => change({ background }, "fill")}
      />
      <Line caption="Shape">
        <Pick label="Shape" options={SHAPES} value={now.shape} onChange={(shape) => change({ shape })} />
      </Line>
      {now.shape === "rectangle" && (
        <Line caption="Corners">
          <RegionNumber {...props} setting="radius" label="Corner radius" unit="mm" range={[0, 1000]} />
        </Line>
      )}
      <Line caption="Opacity">
        <input
          type="range"
          aria-label="Opacity, by a slider"
          {...{ min: 0, max: 1, step: 0.05, value: now.opacity }}
          onChange={({ target }) => change({ opacity: target.valueAsNumber }, "opacity")}
        />
        <PercentInput
          label="Opacity"
          least={0}
          most={100}
          value={now.opacity}
          onChange={(opacity) => change({ opacity }, "opacity")}
        />
      </Line>
      <Extras
        extras={[
          {
            name: "Gradient",
            controls: now.gradient && <GradientLines {...props} gradient={now.gradient} />,
            add: () => change({ gradient: { colors: ["transparent", "#00000099"] } }),
            remove: () => change({ gradient: null }),
          },
          {
            name: "Border",
            controls: now.border && <StrokeLines {...props} setting="border" name="Border" />,
            add: () => change({ border: {} }),
            remove: () => change({ border: null }),
          },
          {
            name: "Padding",
            controls: now.padding && (
              <PairLine
                label="Padding"
                caption="Inside"
                range={[0, 1000]}
                value={now.padding}
                onChange={(padding) => change({ padding }, "padding")}
              />
            ),
            add: () => change({ padding: [1.5, 1] }),
            remove: () => change({ padding: null }),
          },
        ]}
      />
    </Part>
  );
}

function GradientLines({ card, change, gradient }: PartProps & { gradient: Gradient }) {
  const { colors, angle, radial } = { ...DEFAULTS.Gradient, ...gradient };
  const set = (changes: Partial<Gradient>, gesture = "") =>
    change({ gradient: changed(gradient, changes, DEFAULTS.Gradient) }, gesture);
  return (
    <>
      {colors.map((colour, index) => {
        const label = `Gradient colour ${index + 1}`;
        return (
          <PaintLine
            key={label}
            {...{ label, card }}
            caption={index ? "To" : "From"}
            hint="Clear"
            value={colour === "transparent" ? null : colour}
            onChange={(paint) => set({ colors: colors.with(index, paint ?? "transparent") }, label)}
          >
            {colors.length > 2 && (
              <IconButton
                icon={Minus}
                label={`Remove ${label.toLowerCase()}`}
                onPress={() => set({ colors: colors.toSpliced(index, 1) })}
              />
            )}
          </PaintLine>
        );
      })}
      <Line caption="Runs">
        <Segments
          label="Gradient runs"
          options={WAYS}
          value={radial ? "radial" : "linear"}
          onChange={(way) => set({ radial: way === "radial" })}
        />
        {!radial && (
          <NumberInput
            label="Gradient angle"
            unit="°"
            least={-360}
            most={360}
            value={angle}
            onChange={(angle) => set({ angle }, "angle")}
          />
        )}
      </Line>
      {colors.length < MOST_COLOURS && (
        <Button className="button quiet" onPress={() => set({ colors: [...colors, ...colors.slice(0, 1)] })}>
          <Plus size={14} aria-hidden /> Add a colour
        </Button>
      )}
    </>
  );
}
