import { MODE_OPTIONS, PROBLEM_ATTRIBUTES } from '../../element/mode.ts';
import { PRESENTATION_ATTRIBUTES } from '../../element/presentation.ts';

/** Every attribute of the element, and so all that a link to a frame or to the builder may carry. */
export const ELEMENT_ATTRIBUTES: readonly string[] = [
  ...new Set([
    'mode',
    ...PROBLEM_ATTRIBUTES,
    'position',
    'lang',
    ...PRESENTATION_ATTRIBUTES,
    ...Object.values(MODE_OPTIONS).flat(),
  ]),
];

export type Chosen = ReadonlyMap<string, string>;

export function elementWith(attributes: Chosen): Element {
  const element = document.createElement('n-queens');
  for (const [name, value] of attributes) element.setAttribute(name, value);
  return element;
}
