/** Runs before a built page is painted, and looks after it until main.ts takes over. */
const { classList } = document.documentElement;
const { hash } = location;
classList.add('scripted');
// The built page is not what such a link asks for, so all of it, or its board, stays hidden.
if (hash.startsWith('#/')) classList.add('elsewhere');
else if (hash.startsWith('#?')) classList.add('with-state');

/** A tab in the background is not painted. */
const PATIENCE_MS = 250;

function startDownloads(): void {
  const template = document.querySelector<HTMLTemplateElement>('template#downloads');
  if (!template) return;
  const downloads = document.importNode(template.content, true);
  downloads.querySelector('script')?.addEventListener('error', () => {
    document.documentElement.className = 'download-failed';
  });
  template.replaceWith(downloads);
}

if (hash) startDownloads();
else {
  new PerformanceObserver(startDownloads).observe({ type: 'paint' });
  setTimeout(startDownloads, PATIENCE_MS);
}

addEventListener('click', (event) => {
  const target = event.target as Element;
  if (target.matches('.retry-download button')) location.reload();
  if (!target.matches('.poster-squares > *')) return;
  // A press on the poster goes into the address, where Explore will find it.
  target.classList.toggle('pinned');
  const pins = [...document.querySelectorAll<HTMLElement>('.poster-squares > .pinned')];
  location.replace(`#?v=1&queens=${pins.map(({ dataset }) => dataset.square).join('+')}`);
});

export {};
