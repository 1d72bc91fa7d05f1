import { serve } from '../../scripts/server.ts';

/** Serves the built site for the whole run. Test processes read their `baseURL` from SITE_URL. */
export default async function setup(): Promise<() => Promise<void>> {
  const server = await serve();
  process.env.SITE_URL = server.url;
  return server.close;
}
