import { html } from 'lit';
import type { Square } from '../../board/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { type FullProblem, isConstrained } from '../../parts/picture.ts';
import { holds, isOnBoard, without } from '../../parts/squares.ts';
import { exploreMessages } from './messages.ts';
import { LARGEST_GRID } from './settings.ts';

export type PressEffect = 'pin' | 'block' | 'free';

/** What a press on a square does to the problem. */
export class PinEditor {
  readonly #changed: () => void;
  readonly #edit: (problem: FullProblem) => void;
  #tool: 'pin' | 'block' = 'pin';

  constructor(changed: () => void, edit: (problem: FullProblem) => void) {
    this.#changed = changed;
    this.#edit = edit;
  }

  /** A press frees a square that is pinned or blocked, and uses the tool on any other. Shift swaps tools. */
  effect({ queens, blocked }: FullProblem, square: Square, swapped: boolean): PressEffect {
    if (holds(queens, square) || holds(blocked, square)) return 'free';
    return (this.#tool === 'pin') !== swapped ? 'pin' : 'block';
  }

  press(problem: FullProblem, square: Square, swapped: boolean): void {
    const [queens, blocked] = [without(problem.queens, square), without(problem.blocked, square)];
    const effect = this.effect(problem, square, swapped);
    if (effect !== 'free') (effect === 'pin' ? queens : blocked).push(square);
    this.#edit({ n: problem.n, queens, blocked });
  }

  /** What a press will do, in words. */
  hint(problem: FullProblem | undefined, translator: Translator): string {
    const say = translator.speaker(exploreMessages);
    if (problem && problem.n > LARGEST_GRID) return say('zoomHint', { tool: this.#tool });
    if (this.#tool === 'block') return say('blockHint');
    return say(problem?.queens.length ? 'pinHint' : 'invitation');
  }

  render(problem: FullProblem | undefined, translator: Translator) {
    const say = translator.speaker(exploreMessages);
    const tool = (name: 'pin' | 'block') => {
      const choose = () => {
        this.#tool = name;
        this.#changed();
      };
      return html`<button type="button" aria-pressed=${this.#tool === name} @click=${choose}>
        ${say(name)}
      </button>`;
    };
    const any = problem !== undefined && isConstrained(problem);
    const clear = () => any && this.#edit({ n: problem.n, queens: [], blocked: [] });
    return html`<div class="row" role="group" aria-labelledby="invitation">
      ${tool('pin')} ${tool('block')}
      <button type="button" aria-disabled=${!any} @click=${clear}>${say('clear')}</button>
    </div>`;
  }
}

/** Whether a problem that the solver has not yet judged can be drawn on a board of this size. */
export function fitsBoard({ n, queens, blocked }: FullProblem, size: number): boolean {
  const drawable = (square: Square) => isOnBoard(square, size);
  return n === size && queens.every(drawable) && blocked.every(drawable);
}
