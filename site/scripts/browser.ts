import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';
import { siteDir } from './paths.ts';

/** The system's Chromium, so that Playwright never has to download one. */
export function launchOptions(): LaunchOptions {
  const found = execFileSync(join(siteDir, 'scripts/chromium.sh'), { encoding: 'utf8' });
  return { executablePath: found.trim(), args: ['--disable-quic'] };
}
