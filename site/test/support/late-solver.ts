/** A site of the test's own, whose solver can be late or missing. */
import { test as base } from '@playwright/test';
import { serve } from '../../scripts/server.ts';

interface Site {
  url: string;
  /** While this is set, the server refuses every wasm file. */
  broken: boolean;
  /** Holds back the files that match, until the function that it returns is called. */
  hold(files: RegExp): () => void;
}

export const test = base.extend<{ site: Site }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async site({}, use) {
    let held: { files: RegExp; until: Promise<void> } | undefined;
    const server = await serve({
      async intercept(path, reply) {
        if (held?.files.test(path)) await held.until;
        if (site.broken && path.endsWith('.wasm')) reply.status = 503;
      },
    });
    const site: Site = {
      url: server.url,
      broken: false,
      hold(files) {
        let release = () => {};
        held = { files, until: new Promise((resolve) => (release = resolve)) };
        return release;
      },
    };
    await use(site);
    await server.close();
  },
});
