/** Compiles style sheets for the oldest browsers. docs/browsers.md lists what changes. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Features, transform } from 'lightningcss';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';
import { siteDir } from './paths.ts';

const TOKENS = join(siteDir, 'element/tokens.css');

const targets = Object.fromEntries(
  Object.entries(OLDEST_BROWSERS).map(([name, version]) => {
    const [major = 0, minor = 0] = version.split('.').map(Number);
    return [name, (major << 16) | (minor << 8)];
  }),
);

function lower(css: string, filename: string, exclude = 0): string {
  const { code } = transform({ filename, code: Buffer.from(css), targets, exclude, minify: true });
  return code.toString();
}

/** Firefox before 120 has no `lh`, and gets the line height of body text. */
const LINE_HEIGHT = '@supports not (height:1lh){:root,:host{--line-height:1.45em}}';

/** A sheet of the site's own pages. */
export const pageSheet = (path: string) => compile(path);

/** A sheet of the element's shadow root, which may be on any page. */
export function elementSheet(path: string): string {
  if (path === TOKENS) {
    return withoutRem(compile(path, Features.LightDark) + themeFallback([':host>*'], true));
  }
  const css = compile(path);
  return withoutRem(css + themeFallback(rulesWithOneTheme(css)));
}

function compile(path: string, exclude = 0): string {
  const css = lower(readFileSync(path, 'utf8'), path, exclude).replace(
    /(?<![\w.-])(-?\d*\.?\d+)lh\b/g,
    'calc($1*var(--line-height,1lh))',
  );
  return path === TOKENS ? css + LINE_HEIGHT : css;
}

/** A host page decides what a rem is, so the element measures in its own font size instead. */
function withoutRem(css: string): string {
  return css
    .replace(/@(?:container|media)[^{]*/g, (query) => query.replaceAll('rem', 'em'))
    .replace(/(-?\d*\.?\d+)rem\b/g, 'calc($1*var(--nq-rem))');
}

function rulesWithOneTheme(css: string): string[] {
  const rules = css.matchAll(/([^{}]+)\{[^{}]*color-scheme:(?:light|dark)[;}]/g);
  return [...rules].map(([, selector = '']) => selector);
}

/**
 * `light-dark()` chooses its colour where a token is used, but its lowered form chooses where the token is
 * declared. That is the host, which does not know the theme. So in a browser without `light-dark()` the host
 * only notes which colours the page has set, and these selectors declare the tokens again.
 */
function themeFallback(selectors: string[], withHost = false): string {
  if (selectors.length === 0) return '';
  const tokens = [...readFileSync(TOKENS, 'utf8').matchAll(/--nq-([\w-]+): (light-dark\(.*\));/g)];
  const noted = tokens.map(([, name]) => `--nq-${name}:initial;--set-${name}:var(--nq-${name});`);
  const declared = tokens.map(([, name, value]) => `--nq-${name}:var(--set-${name},${value});`);
  const host = withHost ? `:host{${noted.join('')}}` : '';
  const rules = lower(`${host}${selectors.join()}{${declared.join('')}}`, TOKENS);
  return `@supports not (color:light-dark(red,red)){${rules}}`;
}
