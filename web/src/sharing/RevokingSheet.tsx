import { CancelOr, ProblemAlert, Sheet } from "../ui/controls";
import { useAttempt } from "../ui/useAttempt";

interface RevokingSheetProps {
  title: string;
  text: string;
  confirm: string;
  revoke: () => Promise<unknown>;
  onDone?: () => void;
  onClose: () => void;
}

/** It asks before a link is renewed or withdrawn. */
export function RevokingSheet({ title, text, confirm, revoke, onClose, onDone = onClose }: RevokingSheetProps) {
  const { failure, attempt } = useAttempt();
  return (
    <Sheet title={title} onClose={onClose}>
      <p className="soft">{text}</p>
      {failure && <ProblemAlert>{failure.message}</ProblemAlert>}
      <CancelOr confirm={confirm} onCancel={onClose} onConfirm={() => attempt(() => revoke().then(onDone))} />
    </Sheet>
  );
}
