import { HOME } from './pages.ts';

/** The page that the address names: `#/explore?n=8` is `explore`, and no hash is the home page. */
export function currentPath(): string {
  return /^#?\/?([^?]*?)\/?(\?|$)/.exec(location.hash)?.[1] || HOME;
}

/** Shows the present page, and each later one. Hashes need nothing from the server. */
export function route(show: (path: string, navigated: boolean) => void): void {
  let path = currentPath();
  addEventListener('hashchange', () => {
    const previous = path;
    path = currentPath();
    show(path, path !== previous);
  });
  show(path, false);
}
