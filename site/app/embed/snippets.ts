/** The HTML that puts the chosen element on a page. */
import { SITE_ROOT } from '../addresses/form.ts';
import { writeQuery } from '../link.ts';
import type { Chosen } from './attributes.ts';
import { ELEMENT_SCRIPT } from './files.ts';

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '"': '&quot;',
  '<': '&lt;',
  '>': '&gt;',
  '\n': '&#10;',
};
const escaped = (text: string) => text.replace(/[&"<>\n]/g, (mark) => ENTITIES[mark] ?? mark);

/** `folder` is the address of the script's folder, with its slash. */
export function scriptSnippet(chosen: Chosen, folder: string, fallback: string): string {
  const attributes = [...chosen].map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  return `<script type="module" src="${escaped(folder + ELEMENT_SCRIPT)}"></script>
<n-queens${attributes.join('')}>${escaped(fallback)}</n-queens>`;
}

/** The frame is as wide as its column. It may copy, and keep the screen on during a count. */
export function frameSnippet(chosen: Chosen, title: string, height: number): string {
  const query = writeQuery(chosen);
  const address = `${SITE_ROOT}frame/index.html${query && `#?${query}`}`;
  return `<iframe src="${escaped(address)}" title="${escaped(title)}" width="100%" height="${height}" frameborder="0" loading="lazy" allow="clipboard-write; screen-wake-lock"></iframe>`;
}
