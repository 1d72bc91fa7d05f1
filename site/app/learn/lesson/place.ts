// Where the reader is, in terms that outlast a change of width or language.
import { clamp } from '../../../element/parts/clamp.ts';
import { Stored } from '../../../element/parts/storage.ts';
import { isPart, PART_NAMES, type PartName } from './parts.ts';

export interface ReadingPlace {
  readonly part: PartName;
  /** How much of that part lies above the reading line, from 0 to 1. */
  readonly along: number;
}

/** The reading line is this far down the window, in pixels: below a heading that was linked to. */
const READING_LINE = 120;

function isPlace(value: unknown): value is ReadingPlace {
  const { part, along } = Object(value);
  return isPart(part) && typeof along === 'number' && along >= 0 && along <= 1;
}

export const storedPlace = new Stored('lesson-place', 1, isPlace);

const boxOf = (part: PartName) =>
  document.querySelector(`.lesson #${part}`)?.parentElement?.getBoundingClientRect();

/** There is none above the first part, or on another page. */
export function placeOnScreen(): ReadingPlace | undefined {
  for (const part of PART_NAMES.toReversed()) {
    const box = boxOf(part);
    if (box && box.top <= READING_LINE) {
      return { part, along: clamp((READING_LINE - box.top) / box.height, 0, 1) };
    }
  }
  return undefined;
}

export function scrollToPlace({ part, along }: ReadingPlace): void {
  const box = boxOf(part);
  if (box) scrollBy({ top: box.top + along * box.height - READING_LINE, behavior: 'instant' });
}
