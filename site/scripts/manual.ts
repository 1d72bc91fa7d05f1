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

// The docs' only HTML is the element, for their figures.
const markdown = markdownIt({ html: true }).use(anchors, { slugify, tabIndex: false });
const { escapeHtml } = markdown.utils;
// What scrolls sideways must be reachable by keyboard.
markdown.renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>';
markdown.renderer.rules.table_close = () => '</table></div>';
// A block marked `html live` is followed by what it draws.
markdown.renderer.rules.fence = (tokens, at) => {
  const { content = '', info } = tokens[at] ?? {};
  const code = `<pre tabindex="0"><code>${escapeHtml(content)}</code></pre>`;
  return info === 'html live' ? `${code}<div class="example">${content}</div>` : code;
};
// The README's screenshot is of the site that the reader is on.
markdown.renderer.rules.image = () => '';

const read = (file: string) => readFileSync(join(repoDir, file), 'utf8');
const pageOf = (file: string) =>
  file === 'README.md' ? 'docs/overview' : file.replace(/\.md$/, '');

/** The README, then the pages in the order of its table of them. */
function sourceFiles(): string[] {
  const readme = read('README.md');
  const docs = readdirSync(join(repoDir, 'docs')).filter((name) => name.endsWith('.md'));
  const place = (file: string) => readme.lastIndexOf(`(${file})`);
  return ['README.md', ...docs.map((name) => `docs/${name}`).sort((a, b) => place(a) - place(b))];
}

export function renderManual(linkTo: Linker): ManualPage[] {
  const topics = sourceFiles().map((file) => renderFile(file, linkTo));
  const pages = [contentsPage(topics, linkTo), ...topics];
  return pages.map((page) => {
    const links = pages.map(({ name, title }) => {
      const current = name === page.name ? ' aria-current="page"' : '';
      return `<a href="${linkTo(name, '', page.name)}"${current}>${escapeHtml(title)}</a>`;
    });
    const html = `<article>${page.html}</article><nav aria-label="Manual">${links.join('')}</nav>`;
    return { ...page, html };
  });
}

/** A page's first sentence is its description. */
function renderFile(file: string, linkTo: Linker): ManualPage {
  const tokens = markdown.parse(read(file), {});
  const [heading = '', lead = ''] = tokens.filter(({ type }) => type === 'inline').map(plainText);
  for (const token of tokens) token.children &&= relinked(token.children, file, linkTo);
  return {
    name: pageOf(file),
    title: file === 'README.md' ? 'Overview' : heading,
    description: lead.replace(/(?<=\.) [A-Z].*/, ''),
    html: markdown.renderer.render(tokens, markdown.options, {}),
  };
}

function contentsPage(topics: readonly ManualPage[], linkTo: Linker): ManualPage {
  const description = 'How to use the site, put its boards in your own pages, and call its solver.';
  const entries = topics.map(
    ({ name, title, description }) =>
      `<dt><a href="${linkTo(name, '', 'docs')}">${escapeHtml(title)}</a></dt><dd>${escapeHtml(description)}</dd>`,
  );
  const html = `<h1>Manual</h1><p>${description}</p><dl>${entries.join('')}</dl>`;
  return { name: 'docs', title: 'Manual', description, html };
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
