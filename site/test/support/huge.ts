import type { Page } from '@playwright/test';

declare global {
  /** Exists in a page that was given to `installHugeCheck`. */
  var isHugeSolution: (columns: number[] | null, n: number) => boolean;
}

/** Millions of columns are too many to bring out of a page, so they are checked inside it. */
export function installHugeCheck(page: Page): Promise<void> {
  return page.evaluate(() => {
    globalThis.isHugeSolution = (columns, n) => {
      if (!Array.isArray(columns) || columns.length !== n) return false;
      const taken = new Uint8Array(5 * n);
      for (let row = 0; row < n; row++) {
        const column = columns[row] ?? -1;
        if (!Number.isInteger(column) || column < 0 || column >= n) return false;
        for (const line of [column, n + row + column, 4 * n + row - column]) {
          if (taken[line]) return false;
          taken[line] = 1;
        }
      }
      return true;
    };
  });
}
