import { Button } from "react-aria-components";
import { useField } from "../../platform/observable";
import { answering, openQuestion, questionsIn } from "../../table/menus/chores";
import type { Stage } from "../../table/stage/stage";

/** What a trigger asks before it runs, the oldest question first. It takes no focus, so play goes on around it. */
export function Prompt({ stage: { client } }: { stage: Stage }) {
  const picture = useField(client, "picture");
  const question = openQuestion(picture);
  const answer = (yes: boolean) => () => {
    const command = answering(picture, yes);
    if (command) client.act(command);
  };
  const waiting = questionsIn(picture).length - 1;
  return (
    <div className="banners" aria-live="polite">
      {question && (
        <section key={question.id} className="toast tool prompt" aria-label="Question">
          <span>
            <b>{question.text}</b> {waiting > 0 && <small className="soft">{waiting} more to come</small>}
          </span>
          <Button className="button primary" aria-keyshortcuts="Y" onPress={answer(true)}>
            Yes
          </Button>
          <Button className="button" aria-keyshortcuts="Shift+Y" onPress={answer(false)}>
            No
          </Button>
        </section>
      )}
    </div>
  );
}
