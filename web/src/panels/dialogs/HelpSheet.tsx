import { Button, Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { showHintsAgain } from "../../hints/lessons";
import { useField } from "../../platform/observable";
import { isTouchScreen } from "../../platform/screens";
import type { Stage } from "../../table/stage/stage";
import { Sheet } from "../../ui/controls";
import { SECTIONS, WAYS } from "./helpTopics";

export function HelpSheet({ stage: { overlays, interaction } }: { stage: Stage }) {
  if (useField(overlays, "sheet") !== "help") return null;
  const close = () => overlays.update({ sheet: null });
  const inUse: keyof typeof WAYS = interaction.state.focus
    ? "Keyboard alone"
    : isTouchScreen()
      ? "Touch"
      : "Mouse and keys";
  const showHints = () => {
    showHintsAgain();
    close();
  };
  return (
    <Sheet title="How to play" wide onClose={close}>
      <Tabs className="help-ways" defaultSelectedKey={inUse}>
        <div className="row">
          <TabList aria-label="Ways to play">
            {Object.keys(WAYS).map((way) => (
              <Tab key={way} id={way}>
                {way}
              </Tab>
            ))}
          </TabList>
          <Button className="button" onPress={showHints}>
            Show the hints again
          </Button>
        </div>
        {Object.entries(WAYS).map(([way, columns]) => (
          <TabPanel key={way} id={way} shouldForceMount>
            <KeyColumns sections={SECTIONS} columns={columns} />
          </TabPanel>
        ))}
      </Tabs>
    </Sheet>
  );
}

interface Keys<Title extends string> {
  sections: Record<Title, string[][]>;
  columns: Title[][];
}

export function KeySheet<Title extends string>({
  stage: { overlays },
  title,
  ...keys
}: Keys<Title> & { stage: Stage; title: string }) {
  if (useField(overlays, "sheet") !== "help") return null;
  return (
    <Sheet title={title} wide onClose={() => overlays.update({ sheet: null })}>
      <KeyColumns {...keys} />
    </Sheet>
  );
}

function withKeys(how: string) {
  return how
    .split(/(\[.+?\])/)
    .map((part) => (part.startsWith("[") ? <kbd key={part}>{part.slice(1, -1)}</kbd> : part));
}

function KeyColumns<Title extends string>({ sections, columns }: Keys<Title>) {
  return (
    <div className="help">
      {columns.map((titles) => (
        <div key={titles[0]}>
          {titles.map((title) => (
            <section key={title}>
              <h3 className="eyebrow">{title}</h3>
              <dl>
                {sections[title].map(([what, how = ""]) => (
                  <div key={what}>
                    <dt>{what}</dt>
                    <dd>{withKeys(how)}</dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
        </div>
      ))}
    </div>
  );
}
