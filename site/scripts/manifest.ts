/** What makes the site installable: a manifest, and icons drawn from the favicon. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { homeMessages } from '../app/home/messages.ts';
import { appMessages } from '../app/messages.ts';
import { siteDir } from './paths.ts';
import { pngOf } from './png.ts';

export const MANIFEST = 'manifest.webmanifest';
/** The light theme's --nq-page. */
const PAGE_COLOUR = '#f7f5f0';

const MASKABLE = { src: 'icons/maskable-512.png', size: 512, purpose: 'maskable' };
const ICONS = [
  { src: 'icons/icon-192.png', size: 192, purpose: 'any' },
  { src: 'icons/icon-512.png', size: 512, purpose: 'any' },
  MASKABLE,
];
export const APPLE_ICON = MASKABLE.src;

/** The files by their paths in the site. */
export function manifestFiles(): Map<string, string | Uint8Array> {
  const manifest = {
    name: appMessages.en.site,
    description: homeMessages.en.lead,
    // Relative, and with no `id`, so that each copy of the site is an app of its own.
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: PAGE_COLOUR,
    theme_color: PAGE_COLOUR,
    icons: ICONS.map(({ src, size, purpose }) => ({
      src,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  };
  const files = new Map<string, string | Uint8Array>([[MANIFEST, JSON.stringify(manifest)]]);
  for (const icon of ICONS) files.set(icon.src, draw(icon.size, icon === MASKABLE));
  return files;
}

function draw(size: number, maskable: boolean): Uint8Array {
  const favicon = readFileSync(join(siteDir, 'app/favicon.svg'), 'utf8');
  const fitTo = { mode: 'width', value: size } as const;
  if (!maskable) return pngOf(favicon, { fitTo });
  // The system cuts its own shape from this one, so it gets a margin in the colour of its ground.
  const background = /fill="(#\w+)"/.exec(favicon)?.[1];
  const padded = favicon.replace('viewBox="0 0 100 100"', 'viewBox="-15 -15 130 130"');
  return pngOf(padded, { fitTo, background });
}
