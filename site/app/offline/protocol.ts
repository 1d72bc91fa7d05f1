// What the build, the page and the service worker agree on.

export const SERVICE_WORKER = 'service-worker.js';
export const SINGLE_FILE = 'nqueens-offline.html';

export interface Release {
  /** A digest of all the files. */
  readonly id: string;
  /** The subresource integrity of each file, by its path below the scope. */
  readonly files: Readonly<Record<string, string>>;
}

/** `take-over`: the visitor wants the waiting release. `tidy`: a page of this release has started. */
export type ToServiceWorker = 'take-over' | 'tidy';
