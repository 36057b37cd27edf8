const labelled = (target: EventTarget | null) => {
  const button = target instanceof Element ? target.closest("button") : null;
  return { button, label: button?.getAttribute("aria-label") ?? button?.textContent };
};

/**
 * The first click of a double click can put another button under the pointer: the next question's Yes, the next
 * piece's Restore, or Replace in place of Save. The second is not meant for that one.
 */
export function keepDoubleClicksOnOneButton(): void {
  let first = labelled(null);
  const check = (event: MouseEvent) => {
    const now = labelled(event.target);
    if (event.detail === 1) first = now;
    if (event.detail !== 2 || !first.button || !now.button) return;
    if (now.button === first.button && now.label === first.label) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("click", check, { capture: true });
}
