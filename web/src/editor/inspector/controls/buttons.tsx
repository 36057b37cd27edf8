import { type LucideIcon, Plus } from "lucide-react";
import { Button, Menu, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import type { Options } from "../../../ui/inputs";

interface ToolProps {
  icon: LucideIcon;
  label: string;
  isOff?: boolean;
  onPress: () => void;
}

/** Lighter than an icon button with its tooltip, as a long list has several in each row. */
export function Tool({ icon: Icon, label, isOff = false, onPress }: ToolProps) {
  return (
    <button
      type="button"
      className="tool"
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={() => isOff || onPress()}
    >
      <Icon size={15} aria-hidden />
    </button>
  );
}

interface AddProps {
  label: string;
  /** Only its plus is shown. */
  isSmall?: boolean;
  onPress?: () => void;
}

export function AddButton({ label, isSmall, onPress }: AddProps) {
  return (
    <Button className={isSmall ? "tool" : "button quiet"} aria-label={label} onPress={onPress}>
      <Plus size={15} aria-hidden />
      {!isSmall && label}
    </Button>
  );
}

interface MenuProps extends Omit<AddProps, "onPress"> {
  options: Options<string>;
  onPick: (value: string) => void;
}

export function AddMenu({ options, onPick, ...button }: MenuProps) {
  if (!options.length) return null;
  return (
    <MenuTrigger>
      <AddButton {...button} />
      <Popover className="menu inspector-menu" placement="bottom start" offset={4}>
        <Menu aria-label={button.label}>
          {options.map(([value, words, Icon]) => (
            <MenuItem key={value} className="menu-item" textValue={words} onAction={() => onPick(value)}>
              {Icon && <Icon size={15} aria-hidden />}
              <span className="clipped">{words}</span>
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
