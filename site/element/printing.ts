/** Draws the elements that nobody has scrolled to, so that they are on a printed page too. */

interface Printable {
  readonly seen: boolean;
}

/** Draws an element, if that is quick work. Gives no promise if it is drawn already. */
type Draw = () => Promise<void> | undefined;

/** A pause that leaves the page to its reader between one element and the next. */
const PAUSE_MS = 100;
/** Time for what follows an answer, such as its count. */
const GRACE_MS = 250;

const elements = new Map<Printable, Draw>();
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
let drawing = false;
let images = 0;

/** Returns its undo. */
export function drawForPrint(element: Printable, draw: Draw): () => void {
  elements.set(element, draw);
  addEventListener('beforeprint', drawAll);
  return () => elements.delete(element);
}

/** Once one element is drawn the solver is paid for, and the unseen ones follow one by one. */
export async function drawOthers(): Promise<void> {
  if (drawing) return;
  drawing = true;
  await pause(PAUSE_MS);
  for (const [element, draw] of elements) {
    if (!element.seen) await draw()?.then(() => pause(PAUSE_MS));
  }
  drawing = false;
}

function drawAll(): void {
  const drawings = [...elements.values()].flatMap((draw) => draw() ?? []);
  if (drawings.length > 0) delayPrinting(Promise.all(drawings).then(() => pause(GRACE_MS)));
}

/**
 * No browser waits for `beforeprint`. But if a page has a lazy image, Chromium then waits up to two
 * seconds for all images to load. So this loads one empty image after another, until the work is done.
 */
function delayPrinting(work: Promise<unknown>): void {
  let done = false;
  const finish = () => {
    done = true;
  };
  work.then(finish);
  addEventListener('afterprint', finish, { once: true });
  const load = (loading: 'lazy' | 'eager') => {
    const image = new Image();
    image.loading = loading;
    image.onload = () => done || load('eager');
    // An image that has been loaded before would come from the cache, with no wait.
    image.src = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" id="i${images++}"/>`;
  };
  load('lazy');
}
