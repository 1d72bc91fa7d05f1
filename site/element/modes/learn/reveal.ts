import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

/** Pixels of context to keep around what is revealed. */
const MARGIN = 44;

class Reveal extends Directive {
  #key: unknown;

  render(_key: unknown) {
    return noChange;
  }

  override update({ element }: ElementPart, [key]: [unknown]) {
    // The element's children are drawn after its own parts.
    if (key !== this.#key) queueMicrotask(() => scrollToCurrent(element));
    this.#key = key;
    return noChange;
  }
}

function scrollToCurrent(pane: Element): void {
  const current = pane.querySelectorAll('.current');
  const first = current[0]?.getBoundingClientRect();
  const last = current[current.length - 1]?.getBoundingClientRect();
  if (!first || !last) return;
  const { top, bottom } = pane.getBoundingClientRect();
  if (first.top >= top + MARGIN / 2 && last.bottom <= bottom) return;
  const centring = (first.top + last.bottom - top - bottom) / 2;
  pane.scrollTop += Math.min(centring, first.top - top - MARGIN);
}

/**
 * Scrolls an element to its `.current` children when the key changes. Unlike `scrollIntoView`,
 * it leaves the page where it is.
 */
export const reveal = directive(Reveal);
