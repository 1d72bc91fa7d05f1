import { solve } from '../lib/index.ts';

let woken = false;

/**
 * Starts the wasm and a worker loading, ahead of the first real question. The call is
 * withdrawn at once: left open it would make that worker look busy, and start a second.
 * If the loading fails, the real question reports it.
 */
export function wakeSolver(): void {
  if (woken) return;
  woken = true;
  const withdrawal = new AbortController();
  solve(1, { signal: withdrawal.signal }).catch(() => undefined);
  withdrawal.abort();
}
