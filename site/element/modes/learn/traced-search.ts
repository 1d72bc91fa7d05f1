import type { ModeHost } from '../../mode.ts';
import { Playback, type PlaybackListener } from './playback.ts';
import type { LearnSettings } from './settings.ts';
import { TreeModel } from './tree/model.ts';

/** From this many steps a second, the tree shows little more than its present path. */
const HURRIED_SPEED = 60;
/** Faster still, every frame has a new path. That is a blur, and the tree draws one in so many. */
const FRAMES_A_TREE = 4;

/** One search on show: a playback, and a tree that keeps up with it. */
export class TracedSearch {
  readonly playback: Playback;
  readonly tree: TreeModel;
  #blurredFrames = 0;
  #settled: { of: Promise<void>; all: Promise<void> } | undefined;

  constructor(
    problem: ModeHost['problem'],
    settings: () => LearnSettings,
    { changed, rested }: Pick<PlaybackListener, 'changed' | 'rested'>,
  ) {
    this.playback = new Playback(problem, settings().order, {
      changed: () => {
        this.keepUp(settings());
        changed();
      },
      rested,
      speed: () => settings().speed,
      prepare: async (position) => settings().panes.includes('tree') && this.tree.prepare(position),
    });
    this.tree = new TreeModel(this.playback.replay, problem.n, problem.queens.length, changed);
  }

  /** The same promise for as long as the same step is awaited, as the shell expects. */
  get settled(): Promise<void> {
    const of = this.playback.seeking.settled;
    if (this.#settled?.of !== of) this.#settled = { of, all: of.then(() => this.tree.settled) };
    return this.#settled.all;
  }

  keepUp({ panes, speed }: LearnSettings): void {
    const { position, playing } = this.playback;
    if (playing && speed > HURRIED_SPEED && ++this.#blurredFrames % FRAMES_A_TREE !== 0) return;
    if (panes.includes('tree')) this.tree.follow(position, playing && speed >= HURRIED_SPEED);
  }
}
