/** The few controls that the panels are made of. */

import { type LucideIcon, Minus, Plus, X } from "lucide-react";
import { memo, type ReactNode, useCallback, useLayoutEffect, useRef } from "react";
import {
  Button,
  type ButtonProps,
  Dialog,
  FieldError,
  Group,
  Heading,
  Input,
  Label,
  Modal,
  ModalOverlay,
  NumberField,
  type PressEvent,
  Tooltip,
  TooltipTrigger,
} from "react-aria-components";
import { seatColor } from "../styles/tokens";

interface IconButtonProps extends Omit<ButtonProps, "children" | "className"> {
  icon: LucideIcon;
  label: string;
  /** Shows a dot, for something new behind the button. */
  marked?: boolean;
  /** The key that does the same. */
  shortcut?: string;
}

/** With its tooltip it is slow to render, so a new `onPress` alone does not render it again. */
export function IconButton({ onPress, ...props }: IconButtonProps) {
  const latest = useRef(onPress);
  useLayoutEffect(() => {
    latest.current = onPress;
  });
  const press = useCallback((event: PressEvent) => latest.current?.(event), []);
  return <ButtonWithTooltip {...props} onPress={press} />;
}

const ButtonWithTooltip = memo(({ icon: Icon, label, marked, shortcut, ...props }: IconButtonProps) => {
  return (
    <TooltipTrigger delay={500} closeDelay={0}>
      <Button className="icon-button" aria-label={label} {...props}>
        <Icon size={18} aria-hidden />
        {marked && <span className="unread" data-testid="unread" />}
      </Button>
      <Tooltip className="tooltip" offset={8} placement="bottom">
        {label}
        {shortcut && <kbd>{shortcut}</kbd>}
      </Tooltip>
    </TooltipTrigger>
  );
});

/** Always beside the seat's name or number, which it never replaces. */
export function SeatDot({ seat }: { seat: number }) {
  return <span className="seat-dot" style={{ background: seatColor(seat) }} />;
}

interface SheetProps {
  title: string;
  wide?: boolean;
  /** A click beside it then leaves it open. */
  holdsWork?: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function Sheet({ title, wide, holdsWork, onClose, children }: SheetProps) {
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable={!holdsWork} onOpenChange={onClose}>
      <Modal className={wide ? "card-panel wide" : "card-panel"}>
        <Dialog className="sheet">
          <header className="panel-header">
            <Heading slot="title">{title}</Heading>
            <IconButton icon={X} label="Close" onPress={onClose} />
          </header>
          {children}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

interface CancelOrProps {
  confirm: string;
  onCancel: () => void;
  onConfirm: () => void;
}

/** The two answers to a sheet that asks first. The safe one has the focus. */
export function CancelOr({ confirm, onCancel, onConfirm }: CancelOrProps) {
  return (
    <div className="row answers">
      <Button className="button" onPress={onCancel} autoFocus>
        Cancel
      </Button>
      <Button className="button primary" onPress={onConfirm}>
        {confirm}
      </Button>
    </div>
  );
}

interface StepperProps {
  label: string;
  name: string;
  initial: number;
  least: number;
  most: number;
  takesFocus?: boolean;
  onChange?: (value: number) => void;
}

/** A whole number in a form. */
export function Stepper({ label, name, initial, least, most, takesFocus = false, onChange }: StepperProps) {
  const range = { defaultValue: initial, minValue: least, maxValue: most, step: 1 };
  return (
    <NumberField
      className="field"
      name={name}
      {...range}
      autoFocus={takesFocus}
      isRequired
      commitBehavior="validate"
      onChange={(value) => Number.isNaN(value) || onChange?.(value)}
    >
      <Label>{label}</Label>
      <Group className="stepper">
        <Button slot="decrement" className="icon-button">
          <Minus size={16} aria-hidden />
        </Button>
        <Input onFocus={(event) => event.target.select()} />
        <Button slot="increment" className="icon-button">
          <Plus size={16} aria-hidden />
        </Button>
      </Group>
      <FieldError className="problem">{`A whole number from ${least} to ${most}.`}</FieldError>
    </NumberField>
  );
}

/** Says what went wrong, if anything did. A screen reader reads it out at once. */
export function ProblemAlert({ children }: { children: ReactNode }) {
  return children ? (
    <p className="callout problem" role="alert">
      {children}
    </p>
  ) : null;
}
