/** Each function here is sent to the page as text, and so may use nothing outside itself. */

/** The nth visible element, in any shadow root, that matches a selector and whose name matches a pattern. */
export interface Target {
  selector: string;
  name?: string;
  nth?: number;
}

export type Probes = ReturnType<typeof probes>;

export function probes() {
  const within = (root: ParentNode): Element[] =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const isFolded = (element: Element) =>
    element.matches('details:not([open]) > :not(summary), details:not([open]) > :not(summary) *');
  const isDrawn = (element: Element) =>
    element.getClientRects().length > 0 &&
    getComputedStyle(element).visibility === 'visible' &&
    !isFolded(element);
  const drawn = () => within(document.body).filter(isDrawn);
  const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();
  const nameOf = (element: Element) =>
    tidy(
      element.getAttribute('aria-label') ??
        ((element as HTMLInputElement).labels?.[0] ?? element).textContent,
    );
  const find = ({ selector, name = '', nth = 0 }: Target) =>
    drawn().filter(
      (element) => element.matches(selector) && new RegExp(name).test(nameOf(element)),
    )[nth];
  const textOf = (node: Node): string => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || getComputedStyle(node).display === 'none') return '';
    return isFolded(node) ? '' : [...(node.shadowRoot ?? node).childNodes].map(textOf).join('');
  };
  const parentOf = (element: Element) =>
    element.parentElement ?? (element.getRootNode() as ShadowRoot).host;

  return {
    /** All the text that is drawn. */
    text: () => tidy(textOf(document.body)),

    names: (selector: string) =>
      drawn()
        .filter((element) => element.matches(selector))
        .map(nameOf),

    /** Scrolls to an element that is enabled, and gives its place in the viewport. */
    box(target: Target) {
      const element = find(target);
      if (!element || element.matches(':disabled, [aria-disabled=true]')) return null;
      const { top, bottom } = element.getBoundingClientRect();
      if (top < 0 || bottom > innerHeight) {
        element.scrollIntoView({ block: 'center', behavior: 'instant' });
      }
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x, y, width, height };
    },

    /** The controls, boards and text that stick out of the window, or out of a box with a border. */
    overflows() {
      const found: string[] = [];
      const root = document.documentElement;
      if (root.scrollWidth > root.clientWidth) found.push('the page scrolls sideways');
      const parts = 'button, select, input, p, dd, dt, h2, h3, [part~=board]';
      for (const part of drawn().filter((element) => element.matches(parts))) {
        const inner = part.getBoundingClientRect();
        if (inner.width <= 1 || getComputedStyle(part).position === 'absolute') continue;
        for (let box = parentOf(part); box && box !== root; box = parentOf(box)) {
          const style = getComputedStyle(box);
          if (style.overflowX !== 'visible' || /absolute|fixed/.test(style.position)) break;
          if (style.borderRightWidth === '0px' || style.borderBottomWidth === '0px') continue;
          const outer = box.getBoundingClientRect();
          if (inner.right > outer.right + 1 || inner.bottom > outer.bottom + 1) {
            found.push(`${part.localName} “${nameOf(part).slice(0, 30)}” in .${box.className}`);
          }
          break;
        }
      }
      return found;
    },

    /** The colour at a point of a screenshot, as `#rrggbb`. */
    async colourAt(png: string, x: number, y: number) {
      const image = new Image();
      image.src = `data:image/png;base64,${png}`;
      await image.decode();
      const context = document.createElement('canvas').getContext('2d');
      context?.drawImage(image, -x * devicePixelRatio, -y * devicePixelRatio);
      const channels = [...(context?.getImageData(0, 0, 1, 1).data ?? [])].slice(0, 3);
      return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
    },
  };
}

/** Runs before a page's own scripts. Keeps its errors in storage, where they outlive a reload. */
export function recordFaults(): void {
  const record = (fault: unknown) => {
    sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\n`;
  };
  addEventListener('error', (event) => record(event.message));
  addEventListener('unhandledrejection', (event) => record(event.reason));
  addEventListener('securitypolicyviolation', (event) => record(event.violatedDirective));
  console.error = record;
}

/** Runs before the scripts of a page or a worker. Takes names like `fetch` and `AbortSignal.any`. */
export function removeApis(names: string[]): void {
  for (const name of names) {
    const path = name.split('.');
    const member = path.pop() ?? '';
    const owner = path.reduce((scope, key) => scope && Reflect.get(scope, key), globalThis);
    for (const holder of [owner, owner && Reflect.get(owner, 'prototype')]) {
      if (holder) Reflect.deleteProperty(holder, member);
    }
  }
}
