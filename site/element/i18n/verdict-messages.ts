import { check as en } from './en/check.ts';
import { check as es } from './es/check.ts';

/** What the checker says of a program's output. */
export const verdictMessages = { en, es };
