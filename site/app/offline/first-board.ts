import { warmUp } from '../../lib/pool/pool.ts';

/** A board that is out of view, or a long search, must not put things off for ever. */
const PATIENCE_MS = 30_000;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Call it while the first page renders. Resolves once that page's board, if any, is painted and has its solver. */
export async function firstBoard(): Promise<void> {
  await pause(0);
  const element = document.querySelector<Element & { ready: Promise<void> }>('n-queens');
  const painted = Promise.allSettled(element ? [element.ready, warmUp()] : []).then(
    () => new Promise(requestAnimationFrame),
  );
  await Promise.race([painted, pause(PATIENCE_MS)]);
  await pause(0);
}
