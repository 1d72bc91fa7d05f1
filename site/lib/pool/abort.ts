const watchers = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Calls `stop` when the signal aborts, and returns the way to undo that. A signal gets one listener
 * for all its calls: each new listener is compared with all the others, and Node warns at eleven.
 */
export function onAbort(signal: AbortSignal, stop: () => void): () => void {
  const stops = watchers.get(signal) ?? listenTo(signal);
  stops.add(stop);
  return () => stops.delete(stop);
}

function listenTo(signal: AbortSignal): Set<() => void> {
  const stops = new Set<() => void>();
  watchers.set(signal, stops);
  signal.addEventListener('abort', () => {
    for (const stop of stops) stop();
  });
  return stops;
}
