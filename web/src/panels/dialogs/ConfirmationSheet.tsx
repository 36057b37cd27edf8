import { useField } from "../../platform/observable";
import type { Stage } from "../../table/stage/stage";
import { CancelOr, Sheet } from "../../ui/controls";

export function ConfirmationSheet({ stage: { client, overlays } }: { stage: Stage }) {
  const confirmation = useField(overlays, "confirmation");
  if (!confirmation) return null;
  const close = () => overlays.update({ confirmation: null });
  const agree = () => {
    close();
    client.act(confirmation.command);
  };
  return (
    <Sheet title={confirmation.title} onClose={close}>
      <p className="soft">{confirmation.text}</p>
      <CancelOr confirm={confirmation.confirm} onCancel={close} onConfirm={agree} />
    </Sheet>
  );
}
