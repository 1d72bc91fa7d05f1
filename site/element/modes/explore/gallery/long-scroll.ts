/** Browsers cap an element's height, Firefox near 17 million pixels, and lose precision sooner. */
const LONGEST_TRACK = 4_000_000;
/** At each end the track is true to scale, so that it runs out just as the content does. */
const TRUE_END = 20_000;

/** Maps `value` from a length of `from` to one of `to`, stretching only the middle. */
function rescale(value: number, from: number, to: number): number {
  if (from === to || value <= TRUE_END) return value;
  if (value >= from - TRUE_END) return to - (from - value);
  return TRUE_END + ((value - TRUE_END) * (to - 2 * TRUE_END)) / (from - 2 * TRUE_END);
}

/**
 * Scrolls through content longer than any element can be. Wheel, keys and fingers move it pixel
 * for pixel, and the scroll bar's thumb moves it in proportion.
 */
export class LongScroll {
  /** How far the content is scrolled. */
  offset = 0;
  #range = 0;
  #top = 0;

  /** How far the real element can scroll. */
  get track(): number {
    return Math.min(this.#range, LONGEST_TRACK);
  }

  /** How far the content can scroll. */
  set range(range: number) {
    this.#range = Math.max(0, range);
    this.moveTo(this.offset);
  }

  moveTo(offset: number): void {
    this.offset = Math.max(0, Math.min(offset, this.#range));
  }

  /** Follows the element's own scrolling. */
  follow({ scrollTop, clientHeight }: Element): void {
    const moved = scrollTop - this.#top;
    this.#top = scrollTop;
    const atEnd = scrollTop <= 0 || scrollTop >= this.track - 1;
    const leapt = Math.abs(moved) > 2 * clientHeight || (atEnd && moved !== 0);
    this.moveTo(leapt ? rescale(scrollTop, this.track, this.#range) : this.offset + moved);
  }

  /** Puts the thumb where the content is. */
  align(element: Element): void {
    const top = rescale(this.offset, this.#range, this.track);
    if (Math.abs(top - element.scrollTop) >= 1) element.scrollTop = top;
    this.#top = element.scrollTop;
  }
}
