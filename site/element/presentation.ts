/** The attributes that say how an element is shown, whatever its mode. */
import { COORDINATES } from './board/numbering.ts';
import { MODE_RECORDS } from './modes/index.ts';

const CONTROLS = [...new Set(MODE_RECORDS.flatMap(({ controls }) => controls))];

/** The controls that change the problem or the position, which a read-only element hides. */
const EDITING = ['size', 'edit', 'hints', 'puzzles'];

export const THEMES = ['auto', 'light', 'dark'] as const;

const CHOICES = {
  theme: THEMES,
  coordinates: COORDINATES,
  loading: ['lazy', 'eager'],
  controls: ['none', ...CONTROLS],
} as const;

export const PRESENTATION_ATTRIBUTES = [
  'theme',
  'coordinates',
  'loading',
  'controls',
  'readonly',
] as const;

/** Plain CSS on the host's attributes, so that it holds before any mode has loaded. A field with an error stays. */
export const controlStyles = `:is(${[
  ...CONTROLS.map((name) => `:host([controls]:not([controls~=${name}])) [part~=${name}]`),
  ...EDITING.map((name) => `:host([readonly]) [part~=${name}]`),
].join()}):not(:is(:has([aria-invalid=true]))){display:none!important}`;

/** The first attribute whose value is none of its choices. */
export function badPresentation(element: Element) {
  for (const [name, choices] of Object.entries<readonly string[]>(CHOICES)) {
    const written = element.getAttribute(name);
    const words = name === 'controls' ? written?.match(/\S+/g) : [written];
    const value = words?.find((word) => word !== null && !choices.includes(word));
    if (typeof value === 'string') return { name, value, choices: choices.join(', ') };
  }
  return undefined;
}

/** While the host is read-only, a board's squares can be visited and heard, but not activated. */
export function guardBoards(root: EventTarget, host: Element): void {
  const guard = (event: Event) => {
    if (!host.hasAttribute('readonly') || !(event.target instanceof Element)) return;
    const moves = event instanceof KeyboardEvent && /^(Arrow|Page|Home|End|Tab)/.test(event.key);
    if (!moves && event.target.closest('[role="grid"]')) event.stopPropagation();
  };
  for (const type of ['click', 'contextmenu', 'pointerdown', 'keydown']) {
    root.addEventListener(type, guard, { capture: true });
  }
}
