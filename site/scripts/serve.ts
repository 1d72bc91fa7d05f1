/** Serves DIST on PORT, or else on 8080, or on any free port if that one is taken. */
import { serve } from './server.ts';

const { PORT } = process.env;
const server = await serve({ port: Number(PORT || 8080) }).catch((error) => {
  if (PORT || error.code !== 'EADDRINUSE') throw error;
  return serve();
});
console.log(`Serving ${server.url}`);
