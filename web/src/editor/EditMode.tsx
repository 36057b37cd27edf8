import { Check } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "react-aria-components";
import { ConfirmationSheet } from "../panels/dialogs/ConfirmationSheet";
import { Prompt } from "../panels/hud/Prompt";
import { Banners } from "../panels/hud/Status";
import { Toasts } from "../panels/hud/Toasts";
import type { Stage } from "../table/stage/stage";
import { LiveTable } from "./atTable/liveTable";
import { Editor } from "./Editor";
import { AskingSheet } from "./panels/AskingSheet";

/** The host's editor at a running table. Play goes on meanwhile, and everyone sees each change as it is made. */
export default function EditMode({ stage }: { stage: Stage }) {
  const [target] = useState(() => new LiveTable(stage));
  useEffect(() => target.follow(), [target]);
  const news = (
    <>
      <Banners stage={stage} />
      <Prompt stage={stage} />
      <Toasts stage={stage} />
    </>
  );
  return (
    <div className="table-page">
      <Editor target={target} active news={news}>
        <Button className="button primary" onPress={() => stage.overlays.update({ editing: false })}>
          <Check size={16} aria-hidden />
          Done
        </Button>
      </Editor>
      <ConfirmationSheet stage={stage} />
      <AskingSheet asker={target.asker} />
    </div>
  );
}
