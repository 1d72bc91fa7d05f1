import type { ModeHost, ModeModule, ProblemAttribute } from './mode.ts';

/** All that is known of a mode before its code has loaded. */
export interface ModeRecord<Option extends string = string> {
  /** Its attributes, besides those of the problem. The shell only passes them on. */
  readonly options: readonly Option[];
  /** The attributes of the problem that it reads. The default is all, and only then does it take `position`. */
  readonly problem?: readonly ProblemAttribute[];
  /** Whether `queens` and `blocked` may name squares as in chess. */
  readonly chessNames?: boolean;
  /** Its groups of controls. Each is also the name of a CSS part. */
  readonly controls: readonly string[];
  readonly layout: 'board-only' | 'with-panel' | 'with-panes' | 'page';
  /** Styles that hold its room while it loads, so that nothing shifts. */
  readonly room?: string;
  /** For a mode whose height grows with its problem: `--rows` in those styles. */
  rows?(host: ModeHost): number;
  /** Pairs of attributes of which the second overrules the first. They are named if the page wrote both. */
  overruled?(host: ModeHost): readonly (readonly [loser: string, winner: string])[];
  /** Whether its answer takes only a moment. If not, it is never drawn unseen, even for print. */
  isQuick?(host: ModeHost): boolean;
  load(): Promise<ModeModule>;
}
