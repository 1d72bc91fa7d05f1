/** Renders the README and docs/ as the site's manual. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import markdownIt, { type Token } from 'markdown-it';
import anchors from 'markdown-it-anchor';
import type { ManualPage } from '../app/prerender/index.ts';
import { repoDir } from './paths.ts';

/** The address of a page of the manual, or of a heading on it, as seen from the page `from`. */
export type Linker = (page: string, anchor: string, from: string) => string;

/** As GitHub names headings, so that the same links work there. */
const slugify = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const markdown = markdownIt().use(anchors, { slugify, tabIndex: false });
const { escapeHtml } = markdown.utils;
// What scrolls sideways must be reachable by keyboard.
markdown.renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>';
markdown.renderer.rules.table_close = () => '</table></div>';
markdown.renderer.rules.fence = (tokens, at) =>
  `<pre tabindex="0"><code>${escapeHtml(tokens[at]?.content ?? '')}</code></pre>`;
// The README's screenshot is of the site that the reader is on.
markdown.renderer.rules.image = () => '';

const read = (file: string) => readFileSync(join(repoDir, file), 'utf8');
const pageOf = (file: string) => (file === 'README.md' ? 'docs' : file.replace(/\.md$/, ''));

/** The README, then the pages in the order of its table of them. */
function sourceFiles(): string[] {
  const readme = read('README.md');
  const docs = readdirSync(join(repoDir, 'docs')).filter((name) => name.endsWith('.md'));
  const place = (file: string) => readme.lastIndexOf(`(${file})`);
  return ['README.md', ...docs.map((name) => `docs/${name}`).sort((a, b) => place(a) - place(b))];
}

export function renderManual(linkTo: Linker): ManualPage[] {
  const pages = sourceFiles().map((file) => {
    const tokens = markdown.parse(read(file), {});
    const [title = '', lead = ''] = tokens.filter(({ type }) => type === 'inline').map(plainText);
    const name = pageOf(file);
    for (const token of tokens) token.children &&= relinked(token.children, file, linkTo);
    const article = markdown.renderer.render(tokens, markdown.options, {});
    return { name, title: name === 'docs' ? 'Manual' : title, lead, article };
  });
  return pages.map(({ name, title, lead, article }) => {
    const contents = pages.map((other) => {
      const current = other.name === name ? ' aria-current="page"' : '';
      return `<a href="${linkTo(other.name, '', name)}"${current}>${escapeHtml(other.title)}</a>`;
    });
    const html = `<article>${article}</article><nav aria-label="Manual">${contents.join('')}</nav>`;
    return { name, title, description: lead.replace(/(?<=\.) [A-Z].*/, ''), html };
  });
}

function plainText({ children }: Token): string {
  return (children ?? [])
    .map(({ type, content }) => (type === 'softbreak' ? ' ' : content))
    .join('');
}

/** Links to Markdown lead to its page. Links to source files, which the site lacks, become text. */
function relinked(tokens: Token[], file: string, linkTo: Linker): Token[] {
  let unlinked = false;
  return tokens.filter((token) => {
    if (token.type === 'link_close') return !unlinked;
    if (token.type !== 'link_open') return true;
    const href = String(token.attrGet('href'));
    const [path = '', anchor = ''] = href.split('#');
    const external = URL.canParse(href);
    const target = path ? posix.join(posix.dirname(file), path) : file;
    unlinked = !external && !target.endsWith('.md');
    if (!external) token.attrSet('href', linkTo(pageOf(target), anchor, pageOf(file)));
    return !unlinked;
  });
}
