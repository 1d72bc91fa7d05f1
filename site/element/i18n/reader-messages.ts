import { notation } from './es/notation.ts';

/** What the reader says of a text. It loads with `position` and with the checker. */
export const readerMessages = { en: {}, es: notation };
