// One Web Lock for each count, so that two tabs do not do the same work. Exactness does not
// depend on it: each tab adds up its own checkpoint, and the store keeps the furthest.
import { announce } from './changes.ts';

const PREFIX = 'nqueens.count;';
/** Long enough for a count that was just stopped to write its last save and let go. */
const PATIENCE_MS = 2000;

/** Runs `work` under the key's lock, or without one where there are none. False if another holds it. */
export async function exclusively(key: string, work: () => Promise<void>): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  let granted = false;
  try {
    await navigator.locks.request(PREFIX + key, { signal }, () => {
      granted = true;
      announce();
      return work();
    });
  } catch (error) {
    if (granted) throw error;
    if (signal.aborted) return false;
    await work();
  } finally {
    announce();
  }
  return true;
}

/** The keys of the counts that are running or paused, in any tab. */
export async function lockedKeys(): Promise<string[]> {
  try {
    const { held = [] } = await navigator.locks.query();
    return held.flatMap(({ name }) => (name?.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}
