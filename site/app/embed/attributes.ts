import { PROBLEM_ATTRIBUTES } from '../../element/mode.ts';
import { ALL_OPTIONS } from '../../element/modes/index.ts';
import { PRESENTATION_ATTRIBUTES } from '../../element/presentation.ts';

/** Every attribute of the element, and so all that a link to a frame or to the builder may carry. */
export const ELEMENT_ATTRIBUTES: readonly string[] = [
  ...new Set([
    'mode',
    ...PROBLEM_ATTRIBUTES,
    'position',
    'lang',
    ...PRESENTATION_ATTRIBUTES,
    ...ALL_OPTIONS,
  ]),
];

export type Chosen = ReadonlyMap<string, string>;

export function elementWith(attributes: Chosen): Element {
  const element = document.createElement('n-queens');
  for (const [name, value] of attributes) element.setAttribute(name, value);
  return element;
}
