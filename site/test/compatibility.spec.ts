/** Holds all that ships, libraries included, to MDN's data on the oldest browsers. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { OLDEST_BROWSERS } from '../scripts/oldest-browsers.ts';
import { distDir, repoDir, siteDir } from '../scripts/paths.ts';
import { pageSheet } from '../scripts/styles.ts';
import { newerApis, newerCss } from './support/browsers/audit.ts';

/** Each with the reason why a browser can do without it. */
const OPTIONAL_APIS = {
  '.deviceMemory': 'the pool assumes a size',
  '.getHourCycles': 'intl-messageformat checks for it',
  '.registerProperty': 'tokens.css fixes --nq-rem instead',
  '.trustedTypes': 'Lit checks for it',
  '.wakeLock': 'the screen may sleep during a count',
  ClipboardItem: 'text is copied with writeText',
  'Symbol.asyncDispose': 'zip.js checks for it',
};

const OPTIONAL_CSS = {
  ':has': 'only where the page is usable without the rule',
  '@property': 'tokens.css fixes --nq-rem instead',
  'field-sizing': 'the field keeps one width',
  'font-family: ui-monospace': 'the next font is used',
  'forced-color-adjust': 'Safari has no forced colours',
  lh: 'the build supplies a line height',
  'overflow-anchor': 'Safari does not anchor',
  'print-color-adjust: exact': 'the build adds its prefix',
  'scrollbar-width': 'the bar is wider',
  'text-wrap': 'lines are not balanced',
};

const filesIn = (dir: string, extension: string) =>
  readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(extension))
    .map((file) => join(dir, file));

function unexplained(files: string[], find: (file: string) => string[], optional: object) {
  expect(files.length).toBeGreaterThan(10);
  return files.flatMap((file) =>
    find(file)
      .filter((name) => !(name in optional))
      .map((name) => `${name} in ${file}`),
  );
}

test('the scripts need no API that an oldest browser lacks', () => {
  const find = (file: string) => newerApis(readFileSync(file, 'utf8'));
  expect(unexplained(filesIn(distDir, '.js'), find, OPTIONAL_APIS)).toEqual([]);
});

test('the style sheets need nothing that an oldest browser lacks', () => {
  const sheets = ['app', 'element'].flatMap((dir) => filesIn(join(siteDir, dir), '.css'));
  expect(unexplained(sheets, (file) => newerCss(pageSheet(file)), OPTIONAL_CSS)).toEqual([]);
});

for (const [script, names] of [
  ['s=AbortSignal.any([a,b])', ['AbortSignal.any']],
  ['p=Promise.withResolvers()', ['Promise.withResolvers']],
  ['s=new Intl.Segmenter', ['Intl.Segmenter']],
  ['requestIdleCallback(f),e.role="img"', ['.role', 'Window.requestIdleCallback']],
  ['e.showPopover(),a.isSubsetOf(b)', ['.isSubsetOf', '.showPopover']],
  ['s=AbortSignal.timeout(1),a.toSorted(),new DecompressionStream(f)', []],
] as const) {
  test(`the audit of ${script} finds ${names.length}`, () => {
    expect(newerApis(script)).toEqual(names);
  });
}

for (const [sheet, names] of [
  ['a{color:light-dark(red,blue);height:1rlh}', ['light-dark()', 'rlh']],
  [
    '@starting-style{a:popover-open{anchor-name:--a}}',
    [':popover-open', '@starting-style', 'anchor-name'],
  ],
  ['a{color:rgb(from red r g b)}', ['relative colours']],
  ['@container (width>1em){a:is(b){height:1svh;color:color-mix(in srgb,red,blue)}}', []],
] as const) {
  test(`the audit of ${sheet} finds ${names.length}`, () => {
    expect(newerCss(sheet)).toEqual(names);
  });
}

test('the manual states the oldest browsers', () => {
  const manual = readFileSync(join(repoDir, 'docs/browsers.md'), 'utf8');
  for (const [name, version] of Object.entries(OLDEST_BROWSERS)) {
    expect(manual).toMatch(new RegExp(`^\\| ${name}[^|]*\\| ${version} \\|`, 'im'));
  }
});
