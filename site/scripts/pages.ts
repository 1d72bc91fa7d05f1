/** Writes each built page as a document, with what browsers, search engines and previews need. */
import type { BuiltPage } from '../app/prerender/index.ts';
import { escaped, htmlDocument } from './html.ts';
import { APPLE_ICON, MANIFEST } from './manifest.ts';
import type { PageAssets } from './page-assets.ts';

export const NOT_FOUND_PAGE = '404.html';
export const PREVIEW = 'preview.png';

/** Where the site will be published, with a slash at the end. */
export function siteAddress(given: string | undefined): URL | undefined {
  if (!given) return undefined;
  if (!/^https?:\/\/[^?#]+$/.test(given) || !URL.canParse(given)) {
    throw new Error(`SITE_ADDRESS is "${given}"; it must be like https://example.org/queens/`);
  }
  return new URL(given.replace(/\/?$/, '/'));
}

/** The files by their paths in the site. */
export function pageFiles(
  pages: readonly BuiltPage[],
  assets: PageAssets,
  address?: URL,
): Map<string, string> {
  const files = new Map<string, string>();
  for (const page of pages) {
    const missing = page.name === '';
    // A host shows that page at any depth, so its links cannot be relative.
    const root = missing ? (address?.pathname ?? '/') : page.folder.replace(/[^/]+/g, '..') || './';
    const head = [
      ...describing(page, pages, address?.href ?? root, address !== undefined),
      `<link rel="icon" href="${root}${assets.icon}" type="image/svg+xml">`,
      `<link rel="stylesheet" href="${root}${assets.styles}">`,
      ...(missing ? [] : scripts(page, assets, root)),
    ];
    const path = missing ? NOT_FOUND_PAGE : `${page.folder}index.html`;
    files.set(path, htmlDocument({ ...page, head, body: page.body(root) }));
  }
  if (address) files.set('sitemap.xml', sitemap(pages, address));
  return files;
}

function describing(
  page: BuiltPage,
  pages: readonly BuiltPage[],
  root: string,
  published: boolean,
): string[] {
  if (!page.description) return ['<meta name="robots" content="noindex">'];
  const url = ({ folder }: BuiltPage) => escaped(root + folder);
  const versions = pages.filter(({ name }) => name === page.name);
  const alternates = versions.flatMap((version) =>
    [version.language, ...(version.language === 'en' ? ['x-default'] : [])].map(
      (tag) => `<link rel="alternate" hreflang="${tag}" href="${url(version)}">`,
    ),
  );
  const preview = {
    type: 'website',
    title: page.title,
    description: page.description,
    image: root + PREVIEW,
    ...(published && { url: root + page.folder }),
  };
  return [
    `<meta name="description" content="${escaped(page.description)}">`,
    ...(published ? [`<link rel="canonical" href="${url(page)}">`] : []),
    ...(versions.length > 1 ? alternates : []),
    ...Object.entries(preview).map(
      ([name, text]) => `<meta property="og:${name}" content="${escaped(text)}">`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
  ];
}

/** app/boot.ts lets the downloads out of their template once the page has been painted. */
function scripts({ name }: BuiltPage, assets: PageAssets, root: string): string[] {
  const preloads = assets.neededBy(name).map((path) => {
    const relation = path.endsWith('.wasm')
      ? 'rel="preload" as="fetch" crossorigin fetchpriority="low"'
      : 'rel="modulepreload"';
    return `<link ${relation} href="${root}${path}">`;
  });
  return [
    `<link rel="manifest" href="${root}${MANIFEST}">`,
    `<link rel="apple-touch-icon" href="${root}${APPLE_ICON}">`,
    '<template id="downloads">',
    `<script type="module" src="${root}${assets.main}"></script>`,
    ...preloads,
    '</template>',
    `<script src="${root}${assets.boot}"></script>`,
  ];
}

function sitemap(pages: readonly BuiltPage[], address: URL): string {
  const entries = pages
    .filter(({ description }) => description)
    .map(({ folder }) => `<url><loc>${escaped(address.href + folder)}</loc></url>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.join('')}</urlset>
`;
}
