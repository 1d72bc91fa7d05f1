import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { IntlMessageFormat } from 'intl-messageformat';
import { solverMessages } from '../element/i18n/solver-messages.ts';
import { repoDir } from '../scripts/paths.ts';

/** A call that makes a message, as far as its code and, unless the code is put together, its English. */
const MAKES_MESSAGE =
  /\b(?:NewMessage|NewError|invalid|tooLarge|reject|note|say|find|fault|about|doubt)\(.*?"([a-z]+(?:-[a-z]+)+-?|internal|unreadable)"(?:,\s+("[^"]* [^"]*"|`[^`]*`))?/g;

function messagesInGo(): [code: string, english: string][] {
  return ['solver', 'wasm'].flatMap((dir) =>
    readdirSync(join(repoDir, dir), { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!_test)\.go$/.test(file) && !file.startsWith('cmd'))
      .flatMap((file) => [
        ...readFileSync(join(repoDir, dir, file), 'utf8').matchAll(MAKES_MESSAGE),
      ])
      .map(([, code = '', english = '']): [string, string] => [code, english]),
  );
}

const namesIn = (message: string) => new Set(message.match(/(?<=\{)\w+(?=[,}])/g));

test('every message of the solver has a Spanish one, which asks for no other values', () => {
  const found = messagesInGo();
  expect(found.length).toBeGreaterThan(140);
  for (const [code, english] of found) {
    const exact = solverMessages.es[code];
    // Some codes end in a variant, such as hint-single-row.
    const variants = Object.keys(solverMessages.es).filter((known) => known.startsWith(code));
    expect.soft(variants, code).not.toEqual([]);
    if (!exact || !english) continue;
    const spanish = exact.replace(/\{(\w+), select,.*?\}\}/, '{$1}');
    expect.soft(namesIn(spanish), code).toEqual(namesIn(english));
  }
});

test('every Spanish message is well formed', () => {
  for (const [code, message = ''] of Object.entries(solverMessages.es)) {
    expect(() => new IntlMessageFormat(message, 'es'), code).not.toThrow();
  }
});
