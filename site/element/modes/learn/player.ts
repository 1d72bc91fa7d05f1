import { Replay } from '../../../lib/calls/replay.ts';
import type { Step, StepKind } from '../../../lib/index.ts';
import type { ModeHost } from '../../mode.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import type { LearnSettings } from './settings.ts';
import { StepStore } from './step-store.ts';

/** Steps a second. Those above the frame rate are multiples of it. */
export const SPEEDS = [0.5, 1, 2, 4, 8, 15, 30, 60, 300, 3000, 30_000, 300_000];
const FRAME_RATE = 60;
/** The whole search of this size has ten million steps, and the next has sixty million. */
const LARGEST_INDEXED_BOARD = 12;
/** While single steps can still be seen, playback rests on a solution for so many seconds. */
const SOLUTION_REST = 1;
/** Playback that has been starved of steps for so long asks outright, and so learns why. */
const MOST_STARVED_FRAMES = 30;

export interface PlayerListener {
  changed(): void;
  /** The visitor has come to rest on a step. */
  rested(): void;
  speed(): number;
  /** A seek waits for this, so that all the panes change in one frame. */
  prepare(position: number): Promise<unknown>;
}

/** A position in one search, and the ways to move it. Position p is the state after p steps. */
export class Player {
  readonly replay: Replay;
  readonly seeking: LatestRequest;
  readonly indexed: boolean;
  step: Step | undefined;
  playing = false;
  /** Whether the solver has accepted the problem. */
  opened = false;
  /** The position asked for, which a second key press counts on from. */
  target = 0;
  /** The kind of step that was looked for in vain. */
  missing: StepKind | undefined;

  readonly #life = new AbortController();
  readonly #store: StepStore;
  readonly #listener: PlayerListener;
  #frame = 0;

  constructor(
    readonly problem: ModeHost['problem'],
    readonly order: LearnSettings['order'],
    listener: PlayerListener,
  ) {
    const { signal } = this.#life;
    this.replay = new Replay(problem, { strategy: 'backtrack', until: 'all', order, signal });
    this.indexed = problem.n <= LARGEST_INDEXED_BOARD;
    this.seeking = new LatestRequest(listener.changed);
    this.#store = new StepStore(this.replay);
    this.#listener = listener;
  }

  get position(): number {
    return this.step ? this.step.index + 1 : 0;
  }

  get ended(): boolean {
    return this.replay.complete && this.position === this.replay.length;
  }

  /** Goes where an attribute says, which is no news to whoever set it. */
  open(position: number): void {
    this.#go(async () => position, false);
  }

  seek(position: number): void {
    const last = this.replay.complete ? this.replay.length : Number.POSITIVE_INFINITY;
    const target = Math.max(0, Math.min(position, last));
    this.#go(async () => target, true);
    this.target = target;
  }

  /** Goes to the next step of a kind. */
  skipTo(kind: StepKind): void {
    const from = this.target;
    this.#go(async (signal) => {
      const index = await this.replay.find(kind, from, signal);
      if (index === null && !signal.aborted) this.missing = kind;
      return index === null ? from : index + 1;
    }, true);
  }

  toggle(): void {
    if (this.playing || this.seeking.state === 'slow') this.seek(this.position);
    else if (this.opened) this.#play();
  }

  close(): void {
    this.#halt();
    this.seeking.reset();
    this.#life.abort();
  }

  #halt(): void {
    cancelAnimationFrame(this.#frame);
    this.playing = false;
    this.missing = undefined;
  }

  #go(where: (signal: AbortSignal) => Promise<number>, byVisitor: boolean): void {
    this.#halt();
    this.seeking.ask(
      async (signal) => {
        const step = await this.#stepBefore(await where(signal));
        if (step && !signal.aborted) await this.#listener.prepare(step.index + 1);
        return step;
      },
      (step) => {
        this.#show(step);
        if (!this.opened && this.indexed) this.#index();
        this.opened = true;
        if (byVisitor) this.#listener.rested();
      },
    );
  }

  /** The step that leads to a position, or the last if the search ends sooner. */
  async #stepBefore(position: number): Promise<Step | undefined> {
    const step = await this.#store.load(Math.max(0, position - 1));
    if (position === 0 || this.replay.length === 0) return undefined;
    return step ?? this.#store.load(this.replay.length - 1);
  }

  #index(): void {
    // A failure here fails the next seek too, which reports it.
    this.replay.index().then(this.#listener.changed, () => undefined);
  }

  #show(step: Step | undefined): void {
    this.step = step;
    this.target = this.position;
    this.#listener.changed();
  }

  #play(): void {
    this.#halt();
    this.seeking.reset();
    this.playing = true;
    if (this.ended) this.#show(undefined);
    let owed = 1;
    let starved = 0;
    let before: number | undefined;
    const tick = (now: number) => {
      const speed = this.#listener.speed();
      const stride = Math.ceil(speed / FRAME_RATE);
      // A late frame is not made up for: after a hidden tab, playback goes on where it was.
      owed = Math.min(owed + (((now - (before ?? now)) / 1000) * speed) / stride, 1.5);
      before = now;
      this.#frame = requestAnimationFrame(tick);
      const next = this.position + stride;
      if (this.replay.complete && next >= this.replay.length && owed >= 1) return this.seek(next);
      const step = this.#store.peek(next - 1, stride);
      if (owed < 1) return;
      if (!step) return ++starved > MOST_STARVED_FRAMES ? this.#recover(next) : undefined;
      starved = 0;
      owed -= step.kind === 'solution' && speed < FRAME_RATE ? 1 + speed * SOLUTION_REST : 1;
      this.#show(step);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  #recover(position: number): void {
    this.seek(position);
    const { settled } = this.seeking;
    void settled.then(() => {
      const undisturbed = settled === this.seeking.settled && !this.#life.signal.aborted;
      if (undisturbed && this.seeking.state === 'idle' && !this.ended) this.#play();
    });
  }
}
