import { puzzle } from '../../../../lib/calls/puzzle.ts';
import { Stored } from '../../../parts/storage.ts';
import type { Attempt } from '../attempt.ts';
import { addDays, isDay, today } from '../dates.ts';
import { type Game, problemId } from '../game.ts';

const stored = new Stored('play-days', 1, Array.isArray);

/** The days whose puzzle was solved in time. */
export class Streak {
  days = new Set<string>();
  damaged = false;

  constructor() {
    this.refresh();
  }

  /** Days in a row up to today or, while today's is still to solve, up to yesterday. */
  get length(): number {
    const last = this.days.has(today()) ? today() : addDays(today(), -1);
    let length = 0;
    while (this.days.has(addDays(last, -length))) length++;
    return length;
  }

  refresh(): void {
    const { value = [], damaged } = stored.load();
    this.days = new Set(value.filter(isDay));
    if (!damaged && value.every(isDay)) return;
    this.damaged = true;
    stored.save([...this.days]);
  }

  /** A solved game counts on its own day, or on the next if it was begun on its own. */
  async count(game: Game, { begun }: Attempt): Promise<void> {
    const day = game.puzzle;
    const inTime = day === today() || (day === begun && addDays(day, 1) === today());
    if (!inTime || this.days.has(day)) return;
    // A link may give any position a date.
    if (problemId(await puzzle({ date: day })) !== problemId(game)) return;
    this.refresh();
    stored.save([...this.days.add(day)].sort());
  }
}
