import type { Square } from '../board/view.ts';

/** Where a key takes the focus, as in the ARIA grid pattern, or undefined if it is not the grid's. */
export function squareAfterKey(
  { key, altKey, ctrlKey, metaKey }: KeyboardEvent,
  [row, column]: Square,
  size: number,
): Square | undefined {
  // With these the arrows are the browser's Back and Forward.
  if (altKey || metaKey) return undefined;
  const last = size - 1;
  const targets: Record<string, Square> = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, last), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, last)],
    Home: [ctrlKey ? 0 : row, 0],
    End: [ctrlKey ? last : row, last],
  };
  return targets[key];
}
