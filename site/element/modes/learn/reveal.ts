import { noChange } from 'lit';
import { AsyncDirective, directive, type ElementPart } from 'lit/async-directive.js';
import { clamp } from '../../parts/clamp.ts';

class Reveal extends AsyncDirective {
  #key: unknown;
  #pane: Element | undefined;
  readonly #resizes = new ResizeObserver(() => this.#pane && scrollToCurrent(this.#pane));

  render(_key: unknown) {
    return noChange;
  }

  override update({ element }: ElementPart, [key]: [unknown]) {
    if (!this.#pane && this.isConnected) this.#resizes.observe(element);
    this.#pane = element;
    // The element's children are drawn after its own parts.
    if (key !== this.#key) queueMicrotask(() => scrollToCurrent(element));
    this.#key = key;
    return noChange;
  }

  protected override disconnected(): void {
    this.#resizes.disconnect();
  }

  protected override reconnected(): void {
    if (this.#pane) this.#resizes.observe(this.#pane);
  }
}

function scrollToCurrent(pane: Element): void {
  const box = pane.getBoundingClientRect();
  // A table's heading stays at the top, over the rows.
  const top = box.top + (pane.querySelector('thead')?.getBoundingClientRect().height ?? 0);
  const current = extent(pane, '.current');
  if (!current) return;
  const context = extent(pane, '.context') ?? current;
  // The scrolls that keep a range in view if it fits, or else that show nothing but that range.
  const within = (scroll: number, range: typeof current) => {
    const limits = [range.top - top, range.bottom - box.bottom];
    return clamp(scroll, Math.min(...limits), Math.max(...limits));
  };
  pane.scrollTop += Math.round(within(within(0, context), current));
}

function extent(pane: Element, selector: string) {
  const all = [...pane.querySelectorAll(selector)];
  const [first, last] = [all[0], all.at(-1)].map((line) => line?.getBoundingClientRect());
  return first && last && { top: first.top, bottom: last.bottom };
}

/**
 * When the key or its size changes, scrolls an element as little as will show its `.current`
 * children, and all it can of the `.context` ones. Unlike `scrollIntoView`, it leaves the page still.
 */
export const reveal = directive(Reveal);
