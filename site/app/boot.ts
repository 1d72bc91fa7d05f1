/** Runs before a built page is painted, and starts the other downloads once it has been. */
const { classList } = document.documentElement;
const { hash } = location;
classList.add('scripted');
// The built page is not what such a link asks for, so all of it, or its board, stays hidden.
if (hash.startsWith('#/')) classList.add('elsewhere');
else if (hash.startsWith('#?')) classList.add('with-state');

/** A tab in the background is not painted. */
const PATIENCE_MS = 250;

function start(): void {
  const downloads = document.querySelector<HTMLTemplateElement>('template#downloads');
  downloads?.replaceWith(document.importNode(downloads.content, true));
}

if (hash) start();
else {
  new PerformanceObserver(start).observe({ type: 'paint' });
  setTimeout(start, PATIENCE_MS);
}

export {};
