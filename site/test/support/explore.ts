/** Probes for the tests of Explore. */
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { button } from './page.ts';

export const FIRST_OF_8 = [0, 4, 7, 5, 2, 6, 1, 3];
export const WASM = /\.wasm$/;

/** A square given from 0, as links give it, and found by the name that the site gives it, from 1. */
export const cell = (page: Page, row: number, column: number) =>
  page.getByRole('gridcell', { name: `Row ${row + 1}, column ${column + 1}:` });

/** Holds back the files that match, until the function that it returns is called. */
export async function holdFiles(page: Page, files: RegExp): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

export async function chooseFormat(page: Page, name: string): Promise<void> {
  const formats = page.getByRole('combobox', { name: 'Format' });
  await expect(page.getByText('Copy or download')).toBeVisible();
  if (await formats.isHidden()) await page.getByText('Copy or download').click();
  await formats.selectOption(name);
}

/** Presses Download, does `meanwhile`, and returns the file. */
export async function downloaded(page: Page, meanwhile?: () => unknown) {
  const started = page.waitForEvent('download');
  await button(page, 'Download').click();
  await meanwhile?.();
  const file = await started;
  const bytes = await readFile(await file.path());
  return { name: file.suggestedFilename(), bytes, text: bytes.toString() };
}

/** Every solution in order, by plain backtracking. */
export function allSolutions(n: number, placed: number[] = []): number[][] {
  if (placed.length === n) return [placed];
  const safe = (column: number) =>
    placed.every((other, row) => ![0, placed.length - row].includes(Math.abs(other - column)));
  return [...Array(n).keys()]
    .filter(safe)
    .flatMap((column) => allSolutions(n, [...placed, column]));
}
