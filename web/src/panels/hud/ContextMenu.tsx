import { ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import {
  Keyboard,
  Menu,
  MenuItem,
  MenuSection,
  MenuTrigger,
  Popover,
  SubmenuTrigger,
  Text,
} from "react-aria-components";
import { useField } from "../../platform/observable";
import { isNarrow, isTouchScreen } from "../../platform/screens";
import type { MenuGroup, Submenu } from "../../table/stage/overlays";
import type { Stage } from "../../table/stage/stage";
import { CardValues } from "../cards/CardValues";

export function ContextMenu({ stage }: { stage: Stage }) {
  const { overlays } = stage;
  const menu = useField(overlays, "menu");
  const anchor = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (!menu) return;
    // A second right-click lands on the menu's backdrop, where the browser would offer its own.
    const suppress = (event: MouseEvent) => {
      event.preventDefault();
      // Android's own report of the long press that opened the menu can come after it.
      if (stage.touch.state.inUse) return;
      if (event.target instanceof Element && !event.target.closest(".menu, .surface")) overlays.update({ menu: null });
    };
    window.addEventListener("contextmenu", suppress);
    return () => window.removeEventListener("contextmenu", suppress);
  }, [menu, overlays, stage]);

  return (
    <>
      <span ref={anchor} className="menu-anchor" style={{ left: menu?.at.x, top: menu?.at.y }} />
      {menu && (
        <MenuTrigger isOpen onOpenChange={() => overlays.update({ menu: null })}>
          <Popover className="menu" triggerRef={anchor} placement="right top" offset={4} aria-label={menu.label}>
            <p className="menu-title clipped">{menu.label}</p>
            <Entries menu={menu} stage={stage} />
          </Popover>
        </MenuTrigger>
      )}
    </>
  );
}

/** A menu that is about cards needs the `stage`. */
export function Entries({ menu: whole, stage }: { menu: Submenu; stage?: Stage }) {
  // By label, since a menu may be made anew while it is open.
  const [path, setPath] = useState<readonly string[]>([]);
  const menu = path.reduce(submenuOf, whole);
  // A finger cannot hover, and a phone has no room beside a menu, so there a submenu takes its place.
  const opensInPlace = isTouchScreen() || isNarrow({ width: innerWidth, height: innerHeight });
  const enter = opensInPlace ? (label: string) => setPath([...path, label]) : null;
  const sections = menu.groups.map((group, index) => ({ group, id: `group ${index}` }));
  return (
    <>
      {stage && menu.cards && <CardValues stage={stage} cards={menu.cards} />}
      {sections.length > 0 && (
        <Menu key={path.join()} aria-label={menu.label}>
          {path.length > 0 && (
            <MenuSection className="menu-group">
              <MenuItem
                className="menu-item back"
                aria-label={`Back from ${menu.label}`}
                shouldCloseOnSelect={false}
                onAction={() => setPath(path.slice(0, -1))}
              >
                <ChevronLeft size={16} aria-hidden />
                <span className="clipped">{menu.label}</span>
              </MenuItem>
            </MenuSection>
          )}
          {sections.map(({ group, id }) => (
            <MenuSection key={id} className="menu-group">
              {items(group, id, enter, stage)}
            </MenuSection>
          ))}
        </Menu>
      )}
    </>
  );
}

function submenuOf(menu: Submenu, label: string): Submenu {
  return menu.groups.flat().find((entry): entry is Submenu => "groups" in entry && entry.label === label) ?? menu;
}

function items(group: MenuGroup, section: string, enter: ((label: string) => void) | null, stage?: Stage) {
  return group.map((entry, index) => {
    const key = `${section} ${index}`;
    return "run" in entry ? (
      <MenuItem
        key={key}
        className={entry.danger ? "menu-item danger" : "menu-item"}
        textValue={entry.label}
        onAction={entry.run}
      >
        <EntryLabel text={entry.label} />
        {entry.shortcut && <Keyboard data-key={entry.shortcut} />}
      </MenuItem>
    ) : enter ? (
      <MenuItem
        key={key}
        className="menu-item"
        textValue={entry.label}
        shouldCloseOnSelect={false}
        onAction={() => enter(entry.label)}
      >
        <EntryLabel text={entry.label} />
        <ChevronRight size={14} aria-hidden />
      </MenuItem>
    ) : (
      <SubmenuTrigger key={key} delay={120}>
        <MenuItem className="menu-item" textValue={entry.label}>
          <EntryLabel text={entry.label} />
          <ChevronRight size={14} aria-hidden />
        </MenuItem>
        <Popover className="menu" offset={2} crossOffset={-5}>
          <Entries menu={entry} stage={stage} />
        </Popover>
      </SubmenuTrigger>
    );
  });
}

function EntryLabel({ text }: { text: string }) {
  return (
    <Text slot="label" className="clipped">
      {text}
    </Text>
  );
}
