import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const siteDir = fileURLToPath(new URL('..', import.meta.url));
export const repoDir = resolve(siteDir, '..');

/** Where the site is built. Set DIST to keep one build out of another's way. */
export const distDir = resolve(repoDir, process.env.DIST || 'site/dist');

/** The command line, as `make cli` builds it. */
export const cliPath = resolve(repoDir, 'bin/nqueens');
