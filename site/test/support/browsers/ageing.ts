/** Serves the site so that today's Chromium lacks what any of the oldest browsers does. */
import { apis } from './compatibility.ts';
import { removeApis } from './in-page.ts';

/** Renaming a piece of CSS, in its rules and in `@supports`, is the same as not knowing it. */
const RENAMED_CSS = [
  ['light-dark(', 'unknown('],
  [':has(', ':unknown('],
  ['1lh)', '1unknown)'],
  ['@property', '@unknown'],
  ['rgb(from', 'unknown(from'],
  ['(-moz-appearance:', '(appearance:'],
] as const;

export const withOldCss = (text: string) =>
  RENAMED_CSS.reduce((aged, [known, unknown]) => aged.replaceAll(known, unknown), text);

let script: string | undefined;

/** A script that removes the newer APIs from its page or worker. */
export function apiRemover(): string {
  script ??= `(${removeApis})(${JSON.stringify(
    apis()
      .filter(({ lackedBy }) => lackedBy.length > 0)
      .map(({ name }) => name),
  )});`;
  return script;
}
