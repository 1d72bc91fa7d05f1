/** The element that the builder shows, kept in step with what has been chosen. */
import { type Change, PROBLEM_ATTRIBUTES } from '../../element/mode.ts';
import type { NQueensElement } from '../../element/n-queens.ts';
import { type Changes, type Chosen, elementWith, withChanges } from './attributes.ts';

export interface PreviewListener {
  /** The author has acted in the preview. */
  acted(changes: Changes, transient: boolean): void;
  drawn(): void;
}

export const showsError = (element: Element): boolean =>
  [...(element.shadowRoot?.querySelectorAll('.error') ?? [])].some((error) =>
    error.textContent?.trim(),
  );

export class Preview {
  element: NQueensElement;
  readonly #listener: PreviewListener;
  /** What the element has been told. It may have set more itself, from a position. */
  #shown: Chosen = new Map();

  constructor(chosen: Chosen, listener: PreviewListener) {
    this.#listener = listener;
    this.element = this.#create(chosen);
  }

  /** A figure changes in place, so that its editor keeps the focus. Any other mode starts as a reader's would. */
  show(chosen: Chosen): void {
    const differs = (name: string) => chosen.get(name) !== this.#shown.get(name);
    const changed = [...chosen.keys(), ...this.#shown.keys()].filter(differs);
    if (changed.length === 0) return;
    if (chosen.get('mode') !== 'figure' || differs('mode') || differs('position')) {
      this.element = this.#create(chosen);
      return;
    }
    this.#shown = chosen;
    for (const name of changed) {
      const value = chosen.get(name);
      if (value === undefined) this.element.removeAttribute(name);
      else this.element.setAttribute(name, value);
    }
  }

  /** Puts the position's size and squares in its place, so that they can be edited. Returns those changes. */
  unfoldPosition(): Changes {
    const changes: Record<string, string | null> = { position: null };
    for (const name of PROBLEM_ATTRIBUTES) changes[name] = this.element.getAttribute(name);
    this.element.removeAttribute('position');
    this.#shown = withChanges(this.#shown, changes);
    return changes;
  }

  #create(chosen: Chosen): NQueensElement {
    const element = elementWith(chosen);
    this.#shown = chosen;
    element.addEventListener('ready', () => this.#listener.drawn());
    element.addEventListener('change', (event) => {
      if (element !== this.element || !(event instanceof CustomEvent)) return;
      const { attributes, transient }: Change = event.detail;
      // Play spells out today's puzzle as it opens, which would tie the snippet to this day.
      if (transient && this.#shown.get('puzzle') === 'daily') return;
      this.#shown = withChanges(this.#shown, attributes);
      this.#listener.acted(attributes, transient);
    });
    return element;
  }
}
