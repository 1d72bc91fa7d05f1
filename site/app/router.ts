/** Moves between pages without loading a document, so that the solver keeps running. */
import { currentAddress, hrefOf, lastQueries } from './address.ts';
import { readAddress } from './addresses/form.ts';
import type { Address } from './addresses/parts.ts';

/** Draws the present address, and then calls `arrived`, unless a later address has overtaken it. */
type Draw = (arrived: (() => void) | undefined) => void;

/** What a history entry remembers of the moment when the visitor left it. */
type Departure = { scrollY: number } | null;

export function route(draw: Draw): void {
  let shownPage = currentAddress().page;

  const follow = () => {
    const { page, anchor, query } = currentAddress();
    lastQueries.set(page, query);
    const departure: Departure = history.state;
    const moved = page !== shownPage;
    shownPage = page;
    draw(moved || anchor ? () => arrive(moved, anchor, departure) : undefined);
  };

  addEventListener('popstate', follow);
  document.addEventListener('click', (event) => {
    const target = linkedAddress(event);
    if (!target) return;
    event.preventDefault();
    const plain = !target.anchor && !target.query;
    if (plain && target.page === currentAddress().page) {
      scrollTo(0, 0);
      return;
    }
    const query = plain ? (lastQueries.get(target.page) ?? '') : target.query;
    history.replaceState({ scrollY } satisfies Departure, '');
    history.pushState(null, '', hrefOf({ ...target, query }));
    follow();
  });

  // The browser has scrolled the built page already, but not to a released link's part.
  const { anchor, query } = currentAddress();
  lastQueries.set(shownPage, query);
  draw(anchor && scrollY === 0 ? () => arrive(false, anchor, null) : undefined);
}

/** Where a click leads, if it is a plain one on a link to a page of the site. */
function linkedAddress(event: MouseEvent): Address | undefined {
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (event.defaultPrevented || event.button !== 0 || modified) return undefined;
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  if (!link?.href || link.target || link.hasAttribute('download')) return undefined;
  return readAddress(new URL(link.href));
}

function arrive(moved: boolean, anchor: string, departure: Departure): void {
  const part = anchor ? document.getElementById(anchor) : null;
  // Nothing else tells a screen reader that the page has changed.
  const start = part ?? (moved ? document.querySelector('h1') : null);
  start?.setAttribute('tabindex', '-1');
  start?.focus({ preventScroll: true });
  if (departure) scrollTo(0, departure.scrollY);
  else if (part) part.scrollIntoView();
  else if (moved) scrollTo(0, 0);
}
