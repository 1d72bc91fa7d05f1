import type { ModeHost, ModeModule } from './mode.ts';

/** All that is known of a mode before its code has loaded. */
export interface ModeRecord<Option extends string = string> {
  /** Its attributes, besides those of the problem. The shell only passes them on. */
  readonly options: readonly Option[];
  /** Its groups of controls. Each is also the name of a CSS part. */
  readonly controls: readonly string[];
  readonly layout: 'board-only' | 'with-panel' | 'with-panes' | 'page';
  /** Styles that hold its room while it loads, so that nothing shifts. */
  readonly room?: string;
  /** For a mode whose height grows with its problem: `--rows` in those styles. */
  rows?(host: ModeHost): number;
  load(): Promise<ModeModule>;
}
