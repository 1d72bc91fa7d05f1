import type { Mode, ModeHost } from './mode.ts';
import type { ModeRecord } from './mode-record.ts';

/** One mode in one element, from the loading of its code to its end. */
export class Runner {
  mode: Mode | undefined;
  failed = false;
  /** Resolves, and never rejects, when the mode has started or failed to load. */
  readonly started: Promise<void>;
  #closed = false;

  constructor(record: ModeRecord, host: ModeHost, adopt: (styles: readonly string[]) => void) {
    this.started = record.load().then(
      ({ styles, start }) => {
        if (this.#closed) return;
        adopt(styles);
        this.mode = start(host);
        this.mode.load();
        host.requestUpdate();
      },
      () => {
        this.failed = true;
        host.requestUpdate();
      },
    );
  }

  close(): void {
    this.#closed = true;
    this.mode?.close();
  }
}
