import type { BoardView } from '../../../element/board/view.ts';
import { clamp } from '../../../element/parts/clamp.ts';
import { Replay } from '../../../lib/calls/replay.ts';
import { conflicts, type Step } from '../../../lib/index.ts';
import { type Setting, stepView } from '../step-view.ts';

export const STRATEGIES = ['brute-force', 'backtrack', 'propagate', 'min-conflicts'] as const;
export type Strategy = (typeof STRATEGIES)[number];

export const FIRST_SEED = 1;

/** Where a strategy stands at some tick of the race's clock. */
export interface Standing {
  readonly strategy: Strategy;
  readonly step?: Step;
  readonly view: BoardView;
  /** The tick at which its search ended, with a solution or without. */
  readonly endedAt?: number;
}

/** How many steps are read at a time: few at first, and at most all that a replay gives. */
const BATCH = { least: 256, most: 4096 };

/** One strategy's search, read against a clock on which a step takes a tick a try, and at least one. */
export class Racer {
  readonly #setting: Setting;
  readonly #strategy: Strategy;
  readonly #replay: Replay;
  readonly #signal: AbortSignal;
  /** The tick at which each step begins. Only min-conflicts has steps of several tries. */
  readonly #starts: number[] = [];
  #nextStart = 1;
  #tries = 0;

  constructor(setting: Setting, strategy: Strategy, seed: number, signal: AbortSignal) {
    this.#setting = setting;
    this.#strategy = strategy;
    this.#signal = signal;
    this.#replay = new Replay(setting, { strategy, seed, signal });
  }

  async at(tick: number): Promise<Standing> {
    const replay = this.#replay;
    const strategy = this.#strategy;
    const local = strategy === 'min-conflicts';
    const index = local ? await this.#indexAt(tick) : tick - 1;
    let [step] = await replay.steps(Math.max(index, 0), 2);
    if (!step && replay.length > 0) [step] = await replay.steps(replay.length - 1, 1);
    if (index < 0) return { strategy, view: stepView(this.#setting, undefined) };

    let view = stepView(this.#setting, step);
    if (step?.conflicts) {
      const pairs = await conflicts(
        { n: view.size, queens: step.queens },
        { signal: this.#signal },
      );
      view = { ...view, lines: pairs.map(({ a, b }) => [a, b]) };
    }
    const ended = replay.complete && index >= replay.length - 1;
    const endedAt = local ? this.#starts.at(-1) : replay.length;
    return { strategy, step, view, endedAt: ended ? endedAt : undefined };
  }

  async #indexAt(tick: number): Promise<number> {
    while (this.#nextStart <= tick) {
      const batch = clamp(this.#starts.length, BATCH.least, BATCH.most);
      const steps = await this.#replay.steps(this.#starts.length, batch);
      for (const { tries } of steps) {
        this.#starts.push(this.#nextStart);
        this.#nextStart += Math.max(tries - this.#tries, 1);
        this.#tries = tries;
      }
      if (steps.length < batch) this.#nextStart = Number.POSITIVE_INFINITY;
    }
    return this.#starts.findLastIndex((start) => start <= tick);
  }
}
