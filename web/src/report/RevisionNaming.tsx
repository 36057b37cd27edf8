import { useState } from "react";
import { nameRevision } from "../connection/reports";
import { FormSheet, NameField } from "../ui/FormSheet";
import { useAttempt } from "../ui/useAttempt";

const LONGEST_NAME = 60;

interface Props {
  subject: string;
  revision: number;
  name: string;
  refresh: () => Promise<void>;
  onClose: () => void;
}

export function RevisionNaming({ subject, revision, name: present, refresh, onClose }: Props) {
  const { busy, failure, attempt } = useAttempt();
  const [name, setName] = useState(present);
  return (
    <FormSheet
      title={`Name revision ${revision}`}
      confirm="Name it"
      isDisabled={busy || !name.trim()}
      problem={failure?.message}
      onSubmit={() => attempt(() => nameRevision(subject, revision, name).then(refresh).then(onClose))}
      onClose={onClose}
    >
      <NameField value={name} onChange={setName} maxLength={LONGEST_NAME} />
    </FormSheet>
  );
}
