import type { Exhibit } from './exhibit.ts';
import { PARTS, type PartName } from './parts.ts';
import { Quiz } from './quiz.ts';

/** What the reader has done in one part. It outlasts the page, so that Back finds it as it was left. */
export class Work {
  static readonly #all = new Map<PartName, Work>();
  readonly exhibit: Exhibit;
  readonly quiz: Quiz;
  /** The element that shows it, if the lesson is on screen. */
  shownBy: { requestUpdate(): void } | undefined;

  static on(part: PartName): Work {
    const work = Work.#all.get(part) ?? new Work(part);
    Work.#all.set(part, work);
    return work;
  }

  private constructor(part: PartName) {
    const changed = () => this.shownBy?.requestUpdate();
    this.exhibit = PARTS[part](changed);
    this.quiz = new Quiz(changed);
  }
}
