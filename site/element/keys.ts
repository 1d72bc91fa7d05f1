const KEYS_OF_THE_HOST = new Set(['Tab', 'Escape']);
const ARROWS = new Set(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']);

function isUsed(event: KeyboardEvent): boolean {
  if (event.defaultPrevented) return true;
  // Even unclaimed, an arrow may scroll a pane, and many hosts would leave the page on it.
  if (ARROWS.has(event.key)) return true;
  const fields = [HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement];
  if (fields.some((field) => event.target instanceof field)) {
    return !KEYS_OF_THE_HOST.has(event.key);
  }
  return event.target instanceof HTMLButtonElement && (event.key === 'Enter' || event.key === ' ');
}

/**
 * Keeps the keys that the element uses from the page around it, whose shortcuts
 * cannot see into a shadow root to tell that someone is typing. A mode claims a
 * key by calling `preventDefault` on its keydown.
 */
export function containKeys(root: EventTarget): void {
  const held = new Set<string>();
  const contain = (event: Event) => {
    if (!(event instanceof KeyboardEvent)) return;
    if (event.type === 'keydown') {
      if (isUsed(event)) held.add(event.code);
      else held.delete(event.code);
    }
    if (held.has(event.code)) event.stopPropagation();
  };
  for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, contain);
}
