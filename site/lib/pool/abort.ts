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

/**
 * `AbortSignal.any`, which the oldest browsers lack. The signals hold on to the result until one of them
 * aborts, so include one that does when the work ends.
 */
export function anySignal(signals: (AbortSignal | undefined)[]): AbortSignal {
  const sources = signals.filter((signal) => signal !== undefined);
  const aborted = sources.find((signal) => signal.aborted);
  if (aborted) return aborted;
  const combined = new AbortController();
  const undos = sources.map((signal) =>
    onAbort(signal, () => {
      for (const undo of undos) undo();
      combined.abort(signal.reason);
    }),
  );
  return combined.signal;
}

function listenTo(signal: AbortSignal): Set<() => void> {
  const stops = new Set<() => void>();
  watchers.set(signal, stops);
  signal.addEventListener('abort', () => {
    for (const stop of stops) stop();
  });
  return stops;
}
