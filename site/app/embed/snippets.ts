import { SITE_ROOT } from '../addresses/form.ts';
import { writeQuery } from '../link.ts';
import type { Chosen } from './attributes.ts';

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '"': '&quot;',
  '<': '&lt;',
  '>': '&gt;',
  '\n': '&#10;',
};
const escaped = (text: string) => text.replace(/[&"<>\n]/g, (mark) => ENTITIES[mark] ?? mark);

export function scriptSnippet(chosen: Chosen, fallback: string): string {
  const attributes = [...chosen].map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  return `<script type="module" src="${escaped(`${SITE_ROOT}nqueens-element.js`)}"></script>
<n-queens${attributes.join('')}>${escaped(fallback)}</n-queens>`;
}

export function frameSnippet(chosen: Chosen, title: string): string {
  const query = writeQuery(chosen);
  const address = `${SITE_ROOT}frame/index.html${query && `#?${query}`}`;
  const [width, height] = chosen.has('mode') ? ['100%', 900] : [400, 400];
  return `<iframe src="${escaped(address)}" title="${escaped(title)}" width="${width}" height="${height}" loading="lazy"></iframe>`;
}

/** Only digits reach the command, so that it is safe to paste into a shell. */
export function pictureCommand(chosen: Chosen): string {
  const digits = (name: string) => /^\d+$/.exec(chosen.get(name) ?? '')?.[0];
  const board = chosen.has('position') ? '--board position.txt' : (digits('n') ?? '8');
  const [solution, seed] = [digits('solution'), digits('seed')];
  const command = solution
    ? `list ${board} --from ${BigInt(solution) - 1n} --limit 1`
    : `solve ${board}${seed ? ` --seed ${seed}` : ''}`;
  return `nqueens ${command} --to svg > board.svg`;
}
