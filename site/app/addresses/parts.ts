import type { Language } from '../../element/i18n/translator.ts';

export const HOME = 'explore';

/** What an address says, in whichever form it is written. */
export interface Address {
  /** Such as `play` or `docs/api`. It may name no page. */
  readonly page: string;
  /** The id of a heading, or empty. */
  readonly anchor: string;
  /** The page's state, as link.ts writes it, or empty. */
  readonly query: string;
  /** Only some addresses name one. */
  readonly language?: Language;
}

export const isManual = (page: string): boolean => /^docs(\/|$)/.test(page);
