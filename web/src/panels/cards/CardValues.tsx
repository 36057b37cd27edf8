import { Lock, type LucideIcon, Minus, Pencil, Plus, RotateCcw } from "lucide-react";
import { useField } from "../../platform/observable";
import { piecesNamed } from "../../protocol/contents";
import { type CardValue, isWritten, resetting, stepping, valuesOf } from "../../table/menus/values";
import { writeOver } from "../../table/menus/writing";
import type { Stage } from "../../table/stage/stage";

/** At the head of a menu, which stays open while they are changed. */
export function CardValues({ stage, cards }: { stage: Stage; cards: readonly number[] }) {
  const picture = useField(stage.client, "picture");
  const values = valuesOf(picture, piecesNamed(picture, cards));
  if (!values.length) return null;
  return (
    <div className="card-values">
      {values.map((value) =>
        value.keptFor ? (
          <KeptRow key={value.rule.name} value={value} />
        ) : (
          <Row key={value.rule.name} stage={stage} value={value} />
        ),
      )}
    </div>
  );
}

function Reading({ value: { rule, reads } }: { value: CardValue }) {
  return (
    <output className="clipped" aria-label={rule.label}>
      {reads ?? "?"}
    </output>
  );
}

function KeptRow({ value }: { value: CardValue }) {
  return (
    <div className="card-value kept">
      <span className="clipped">{value.rule.label}</span>
      <small>
        <Lock size={12} aria-hidden /> Only {value.keptFor}
      </small>
      <Reading value={value} />
    </div>
  );
}

function Row({ stage, value }: { stage: Stage; value: CardValue }) {
  const { client, overlays } = stage;
  const { rule, untouched } = value;
  const { label } = rule;
  const reset = () => {
    for (const command of resetting(value)) client.act(command);
  };
  const write = () => {
    overlays.update({ menu: null });
    writeOver(stage, value);
  };
  const step = (by: number) => () => client.act(stepping(value, by));
  return (
    <div className="card-value">
      <span className="clipped">{label}</span>
      <Small icon={RotateCcw} label={`Reset ${label}`} idle={untouched} onPress={reset} />
      {!isWritten(rule) && <Small icon={Minus} label={`Lower ${label}`} onPress={step(-1)} />}
      <Reading value={value} />
      {isWritten(rule) ? (
        <Small icon={Pencil} label={`Write over ${label}`} onPress={write} />
      ) : (
        <Small icon={Plus} label={`Raise ${label}`} onPress={step(1)} />
      )}
    </div>
  );
}

interface SmallProps {
  icon: LucideIcon;
  label: string;
  /** It is not `disabled`, since that would drop the focus, and Esc would no longer close the menu. */
  idle?: boolean;
  onPress: () => void;
}

function Small({ icon: Icon, label, idle, onPress }: SmallProps) {
  return (
    <button type="button" aria-label={label} title={label} aria-disabled={idle} onClick={idle ? undefined : onPress}>
      <Icon size={14} aria-hidden />
    </button>
  );
}
