/** Every host names its themes in its own way, so this reads what is painted instead. */

type Theme = 'light' | 'dark';

/** For a computed colour, in whichever space the host wrote it. Both results run from 0 to 1. */
function measure(colour: string): { lightness: number; alpha: number } {
  const numbers = colour.match(/(?<=[( ])(none|-?[\d.]+(e[+-]?\d+)?)/g) ?? [];
  const [first = 0, second = 0, third = 0, alpha = 1] = numbers.map((text) => Number(text) || 0);
  if (colour.startsWith('ok')) return { lightness: first, alpha };
  if (/^(lab|lch)/.test(colour)) return { lightness: first / 100, alpha };
  const luma = 0.299 * first + 0.587 * second + 0.114 * third;
  return { lightness: colour.startsWith('rgb') ? luma / 255 : luma, alpha };
}

function paintedParent(element: Element): Element | null {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : null;
}

/** The theme of each box's background, found once for all the elements that lie in it. */
type Backgrounds = Map<Element, Theme | undefined>;

/** The nearest solid background decides. Undefined over a picture or the bare canvas. */
function backgroundOf(box: Element | null, known: Backgrounds): Theme | undefined {
  if (!box) return undefined;
  if (!known.has(box)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(box);
    const { lightness, alpha } = measure(backgroundColor);
    if (backgroundImage !== 'none') known.set(box, undefined);
    else if (alpha > 0.5) known.set(box, lightness < 0.5 ? 'dark' : 'light');
    else known.set(box, backgroundOf(paintedParent(box), known));
  }
  return known.get(box);
}

function themeAround(element: Element, known: Backgrounds): Theme {
  const parent = paintedParent(element) ?? element;
  const byText = () => (measure(getComputedStyle(parent).color).lightness > 0.5 ? 'dark' : 'light');
  return backgroundOf(parent, known) ?? byText();
}

const followers = new Map<Element, (theme: Theme) => void>();
let observer: MutationObserver | undefined;
let scheduled = false;

/** Reads every element's theme again, at most once a frame. */
function schedule(): void {
  if (scheduled) return;
  scheduled = true;
  requestAnimationFrame(() => {
    scheduled = false;
    refresh(followers);
  });
}

/** A page that fades to its new colours still has the old ones when its attribute changes. */
function onTransition(event: Event): void {
  if (/^(background-)?color$/.test((event as TransitionEvent).propertyName)) schedule();
}

/** These events do not leave the shadow root in which they happen. */
function listenIn(root: Node): void {
  root.addEventListener('transitionend', onTransition, true);
  root.addEventListener('transitioncancel', onTransition, true);
  root.addEventListener('slotchange', schedule, true);
}

function watchPage(): MutationObserver {
  const observer = new MutationObserver(schedule);
  // Some hosts switch style sheets, not attributes.
  observer.observe(document.head, { attributes: true, childList: true, subtree: true });
  document.head.addEventListener('load', schedule, true);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', schedule);
  return observer;
}

/** It finds the ancestors anew each time, since a change of slot gives an element other ones. */
function refresh(elements: Iterable<[Element, (theme: Theme) => void]>): void {
  observer ??= watchPage();
  const backgrounds: Backgrounds = new Map();
  const watched = new Set<Element>();
  for (const [element, apply] of elements) {
    for (let box = paintedParent(element); box && !watched.has(box); box = paintedParent(box)) {
      watched.add(box);
      observer.observe(box, { attributes: true });
      listenIn(box.getRootNode());
    }
    if (element.shadowRoot) listenIn(element.shadowRoot);
    apply(themeAround(element, backgrounds));
  }
}

/** Applies the theme around a connected element, at once and at each change. Returns its undo. */
export function followTheme(element: Element, apply: (theme: Theme) => void): () => void {
  let applied: Theme | undefined;
  const applyIfNew = (theme: Theme) => {
    if (theme !== applied) apply(theme);
    applied = theme;
  };
  followers.set(element, applyIfNew);
  refresh([[element, applyIfNew]]);
  return () => followers.delete(element);
}
