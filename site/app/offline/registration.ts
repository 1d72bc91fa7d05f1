/** The page's side of the service worker. */
import { SITE_ROOT } from '../addresses/form.ts';
import { SERVICE_WORKER, type ToServiceWorker } from './protocol.ts';

interface Listener {
  /** The whole site is on this device. */
  onKept(): void;
  /** A newer release is here, whole. `reload` switches this tab to it. */
  onRelease(reload: () => void): void;
}

const tell = (worker: ServiceWorker | null, message: ToServiceWorker) =>
  worker?.postMessage(message);

/** Rejects where there are no service workers: on plain HTTP, and in some private windows. */
export async function keepOffline(after: Promise<unknown>, listener: Listener): Promise<void> {
  // Read at once, since another tab may replace the worker that served this page.
  const servedBy = navigator.serviceWorker.controller;
  await after;
  const registration = await navigator.serviceWorker.register(SITE_ROOT + SERVICE_WORKER);
  tell(servedBy, 'tidy');

  // The controller may belong to a copy of the site in a folder above.
  const isOurs = servedBy?.scriptURL === new URL(SERVICE_WORKER, registration.scope).href;
  let running = isOurs ? servedBy : registration.active;
  const review = () => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting]) worker?.addEventListener('statechange', review);
    if (!active) return;
    running ??= active;
    listener.onKept();
    if (waiting || active !== running) listener.onRelease(() => switchRelease(registration));
  };
  registration.addEventListener('updatefound', review);
  review();

  // Browsers look for a release when a page loads, which an installed site seldom does.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

function switchRelease({ waiting }: ServiceWorkerRegistration): void {
  if (!waiting) {
    location.reload();
    return;
  }
  waiting.addEventListener('statechange', () => location.reload(), { once: true });
  tell(waiting, 'take-over');
}
