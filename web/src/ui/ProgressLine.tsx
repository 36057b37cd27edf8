import type { Progress } from "../connection/jobs";

export function ProgressLine({ progress: { activity, done, total } }: { progress: Progress }) {
  return (
    <label className="progress-line soft">
      {activity}
      {total > 0 && `: ${done.toLocaleString()} of ${total.toLocaleString()}`}
      <progress {...(total > 0 && { value: done, max: total })} />
    </label>
  );
}
