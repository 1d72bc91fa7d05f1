// Tells every element, in this tab and in others, that a save or a lock has changed.
const CHANNEL = 'nqueens.counts.v1';

const listeners = new Set<() => void>();

export function announce(): void {
  for (const listener of listeners) listener();
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Returns the function that ends the listening. */
export function listen(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = listener;
  listeners.add(listener);
  return () => {
    channel.close();
    listeners.delete(listener);
  };
}
