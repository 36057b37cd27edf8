import { Check, ChevronDown, ChevronRight } from "lucide-react";
import { useEffect, useLayoutEffect, useMemo, useRef, useSyncExternalStore } from "react";
import { lookOf } from "../cards/look";
import { wordsOn } from "../cards/words";
import { useField } from "../platform/observable";
import { topCard } from "../protocol/contents";
import { FIELDS, isForADialog, isIn, MODAL } from "../table/gestures/keyboard";
import { shortcutOf } from "../table/gestures/shortcuts";
import type { Stage } from "../table/stage/stage";
import { Commentary } from "./Commentary";
import { type Row, TreeCursor } from "./treeCursor";
import { openFocusedMenu, pressInTree } from "./treeKeys";

/** Only the rows this near to the focused one are in the page. Each tells its place in the whole. */
const NEAR = 30;

const idOf = ({ branch }: Row): string => `row-${encodeURIComponent(branch.key)}`;

/**
 * The table for the keyboard and for screen readers. The browser's focus stays on the tree itself, which names the
 * row that is meant, so no change of the table can take the focus away.
 */
export function TableTree({ stage }: { stage: Stage }) {
  const treeCursor = useMemo(() => new TreeCursor(stage), [stage]);
  const { rows, at, used } = useSyncExternalStore(treeCursor.subscribe, () => treeCursor.state);
  const tree = useRef<HTMLDivElement>(null);
  const current = rows[at];

  useEffect(() => {
    const ended = new AbortController();
    const { signal } = ended;
    // A menu or a sheet is only a detour, and the focus comes back from it.
    const leave = ({ target }: Event) =>
      target instanceof Element && !target.closest(`.table-tree, .menu, .backdrop, ${MODAL}`) && treeCursor.rest();
    const jump = (event: KeyboardEvent) => {
      if (shortcutOf(event) !== "h" || event.ctrlKey || event.metaKey || event.altKey) return;
      if (isIn(event, FIELDS) || isForADialog(event)) return;
      tree.current?.focus();
      treeCursor.toHand();
    };
    window.addEventListener("focusin", leave, { signal });
    window.addEventListener("keydown", jump, { signal });
    return () => {
      ended.abort();
      treeCursor.rest();
    };
  }, [treeCursor]);

  useLayoutEffect(() => {
    if (current) document.getElementById(idOf(current))?.scrollIntoView({ block: "nearest" });
  }, [current]);

  return (
    <div className="corner below-top left">
      <div className={current ? "table-tree" : "table-tree unseen"}>
        <div
          ref={tree}
          role="tree"
          tabIndex={0}
          aria-label="Spaces and pieces"
          aria-describedby="tree-keys"
          aria-multiselectable
          aria-activedescendant={current && idOf(current)}
          onFocus={() => treeCursor.wake()}
          onKeyDown={(event) => pressInTree(stage, treeCursor, event.nativeEvent) && event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
        >
          {current ? (
            rows
              .slice(Math.max(0, at - NEAR), at + NEAR)
              .map((row) => <Item key={row.branch.key} stage={stage} treeCursor={treeCursor} row={row} />)
          ) : (
            // biome-ignore lint/a11y/useFocusableInteractive: the tree holds the focus for its rows.
            <div role="treeitem">Enter the list of spaces and pieces</div>
          )}
        </div>
        <p id="tree-keys">
          <kbd>M</kbd> menu <kbd>V</kbd> move <kbd>?</kbd> all the keys
        </p>
      </div>
      {used && <Commentary stage={stage} />}
    </div>
  );
}

function Item({ stage, treeCursor, row }: { stage: Stage; treeCursor: TreeCursor; row: Row }) {
  const selection = useField(stage.interaction, "selection");
  const { branch, level, isOpen } = row;
  const piece = stage.picture.pieces.get(branch.thing.piece ?? 0);
  const isCurrent = row === treeCursor.row;
  const isSelected = piece && selection.has(piece.id);
  const words = piece && wordsOn(lookOf(stage.picture, topCard(stage.picture, piece)));
  const facts = branch.facts();
  const Twist = isOpen ? ChevronDown : ChevronRight;
  // Screen readers on touch screens have no keys: they send a click.
  const click = () => {
    treeCursor.goTo(row);
    if (branch.children.length && !isOpen) treeCursor.setOpen(row, true);
    else openFocusedMenu(stage);
  };
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the tree holds the focus for its rows.
    // biome-ignore lint/a11y/useKeyWithClickEvents: and it takes their keys.
    <div
      id={idOf(row)}
      role="treeitem"
      className={isCurrent ? "current" : undefined}
      style={{ paddingLeft: level * 12 - 8 }}
      aria-label={[facts ? `${branch.name}, ${facts}` : branch.name, words].filter(Boolean).join(". ")}
      aria-level={level}
      aria-posinset={row.index + 1}
      aria-setsize={row.siblings}
      aria-expanded={branch.children.length ? isOpen : undefined}
      aria-selected={isSelected}
      onClick={click}
    >
      <Twist size={14} aria-hidden visibility={branch.children.length ? undefined : "hidden"} />
      <span className={isCurrent ? undefined : "clipped"}>
        <b>{branch.name}</b> <small>{facts}</small>
      </span>
      {isSelected && <Check size={14} aria-hidden />}
    </div>
  );
}
