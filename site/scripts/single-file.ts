/** Builds the whole site as one page, which runs from file:// and asks for nothing. */
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { SINGLE_FILE } from '../app/offline/protocol.ts';
import { bundleText } from './bundle.ts';
import { siteDir } from './paths.ts';
import { elementStyles, substitutes, type VirtualModule, virtualModules } from './plugins.ts';

const MAX_BYTES = 3_000_000;

const appSource = (name: string) => readFileSync(join(siteDir, 'app', name), 'utf8');

const inlineTwins = substitutes({
  'lib/loading/loader.ts': 'lib/loading/loader-inline.ts',
  'app/offline/footer.ts': 'app/offline/footer-inline.ts',
});

interface Parts {
  id: VirtualModule;
  worker: string;
  wasm: Uint8Array;
  notices: string;
}

export async function singleFile(parts: Parts): Promise<string> {
  // Of zlib's settings, these pack the wasm smallest.
  const packed = deflateSync(parts.wasm, { level: 9, memLevel: 7 });
  const modules = virtualModules({
    'build:id': parts.id,
    'build:packed-wasm': { file: 'wasm', contents: packed, loader: 'base64' },
    'build:worker-source': { file: 'worker', contents: parts.worker, loader: 'text' },
    'build:notices': { file: 'notices', contents: parts.notices, loader: 'text' },
  });
  const bundle = (reference: string) =>
    bundleText(join('app', reference), {
      format: 'esm',
      loader: { '.svg': 'dataurl', '.png': 'dataurl' },
      plugins: [inlineTwins, elementStyles, modules],
    });

  let page = appSource('index.html');
  for (const [tag, reference = ''] of page.matchAll(REFERRING_TAG)) {
    const inlined = await inline(tag, reference, bundle);
    page = page.replace(tag, () => inlined);
  }
  return withinLimit(page);
}

export function withinLimit(page: string): string {
  const size = Buffer.byteLength(page);
  if (size > MAX_BYTES) {
    throw new Error(`${SINGLE_FILE} would be ${size} bytes; it must be at most ${MAX_BYTES}`);
  }
  return page;
}

const REFERRING_TAG = /<(?:link|script)\b[^>]*\b(?:href|src)="([^"]+)"[^>]*>(?:<\/script>)?/g;

async function inline(
  tag: string,
  reference: string,
  bundle: (reference: string) => Promise<string>,
): Promise<string> {
  switch (extname(reference)) {
    case '.ts': {
      // esbuild escapes closing tags, but after a `<!--` an opening one also misleads the parser.
      const script = (await bundle(reference)).replace(/<(?=script)/gi, '\\x3C');
      return `<script type="module">${script}</script>`;
    }
    case '.css':
      return `<style>${await bundle(reference)}</style>`;
    case '.svg':
      return tag.replace(
        reference,
        `data:image/svg+xml,${encodeURIComponent(appSource(reference))}`,
      );
    default:
      throw new Error(`${SINGLE_FILE} has no way to hold ${reference}`);
  }
}
