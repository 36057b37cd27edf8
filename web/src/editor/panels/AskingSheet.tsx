import { Button } from "react-aria-components";
import { useField } from "../../platform/observable";
import { CancelOr, Sheet } from "../../ui/controls";
import type { Asker } from "../gameFile/asking";
import { Named } from "../inspector/controls/inspecting";

export function AskingSheet({ asker }: { asker: Asker }) {
  const [question] = useField(asker, "waiting");
  if (!question) return null;
  const { title, text, consequences = [], caution, confirm, answer } = question;
  const cancel = () => answer(false);
  return (
    <Sheet key={title} title={title} onClose={cancel}>
      {text && (
        <p className="soft">
          <Named message={text} />
        </p>
      )}
      {consequences.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by the keyboard too.
        <ul className="consequences" aria-label="What it affects" tabIndex={0}>
          {consequences.map(({ text, detail }) => (
            <li key={text}>
              <Named message={text} />
              {detail && <small className="soft">{detail}</small>}
            </li>
          ))}
        </ul>
      )}
      {caution && <p className="soft">{caution}</p>}
      {confirm ? (
        <CancelOr confirm={confirm} onCancel={cancel} onConfirm={() => answer(true)} />
      ) : (
        <div className="row answers">
          <Button className="button primary" onPress={cancel} autoFocus>
            OK
          </Button>
        </div>
      )}
    </Sheet>
  );
}
