/** The way to retry each piece of the page that has failed. A piece removes its own when it restarts or ends. */
export const failedWork = new Set<() => void>();

/** One failed download stops many pieces, so any Retry restarts them all. */
export function retryFailedWork(): void {
  for (const retry of [...failedWork]) retry();
}
