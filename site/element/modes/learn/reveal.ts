import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

/** Pixels to keep above what is revealed, for a heading. */
const MARGIN = 24;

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
  const { top, bottom } = pane.getBoundingClientRect();
  for (const selector of ['.context', '.current']) {
    const wanted = pane.querySelectorAll(selector);
    const first = wanted[0]?.getBoundingClientRect();
    const last = wanted[wanted.length - 1]?.getBoundingClientRect();
    if (!first || !last || last.bottom - first.top > bottom - top - MARGIN) continue;
    if (first.top >= top + MARGIN && last.bottom <= bottom) return;
    pane.scrollTop += (first.top + last.bottom - top - bottom - MARGIN) / 2;
    return;
  }
}

/**
 * When the key changes, scrolls an element to its `.context` children if they fit, and otherwise
 * to the `.current` ones. Unlike `scrollIntoView`, it leaves the page where it is.
 */
export const reveal = directive(Reveal);
