// Failures of the page's own machinery. Their errors hold addresses and internals, which are for
// the console: a visitor needs to know only what happened, and what to do.
import type { ErrorDetail } from '../../lib/index.ts';

export const failureMessages = {
  en: {
    download: 'The solver could not be downloaded. Check your connection and try again.',
    interrupted: 'The solver stopped unexpectedly. The device may be short of memory.',
    script:
      'Part of this page could not be downloaded. Check your connection, and try again or reload the page.',
    outdated: 'This page has been updated. Reload it to continue.',
    oldBrowser:
      'This browser cannot run the solver. Use a recent version of Chrome, Edge, Firefox or Safari.',
  },
  es: {
    download: 'No se pudo descargar el resolutor. Comprueba la conexión e inténtalo de nuevo.',
    interrupted: 'El resolutor se detuvo de forma inesperada. Puede que falte memoria.',
    script:
      'No se pudo descargar parte de esta página. Comprueba la conexión, y reinténtalo o recarga la página.',
    outdated: 'Esta página se ha actualizado. Recárgala para continuar.',
    oldBrowser:
      'Este navegador no puede ejecutar el resolutor. Usa una versión reciente de Chrome, Edge, Firefox o Safari.',
  },
};

type Failure = keyof typeof failureMessages.en;

export const FAILURE_OF_CODE: Partial<Record<string, Failure>> = {
  'asset-failed': 'download',
  'worker-lost': 'interrupted',
  'asset-mismatch': 'outdated',
  'unsupported-browser': 'oldBrowser',
};

/** A failed `import()` has no type of its own. These are the words of Chrome, Firefox and Safari. */
const FAILED_IMPORT = /dynamically imported module|module script failed/i;

export function failureOf(error: unknown): Failure | undefined {
  if (!(error instanceof Error)) return undefined;
  const { detail } = error as { detail?: ErrorDetail };
  if (detail) return FAILURE_OF_CODE[detail.code];
  return FAILED_IMPORT.test(error.message) ? 'script' : undefined;
}

/** Whether the same call may succeed next time. Older browsers remember a failed script until a reload. */
export function canRetry(error: unknown): boolean {
  const failure = failureOf(error);
  return failure === 'download' || failure === 'interrupted' || failure === 'script';
}
